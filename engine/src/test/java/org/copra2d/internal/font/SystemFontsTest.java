package org.copra2d.internal.font;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.copra2d.internal.jvm.FontFolders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SystemFontsTest {
    @TempDir
    Path folder;

    @Test
    void fontsThatCannotBeReadArePassedOver() throws IOException {
        byte[] sound = SampleFont.bytes();
        byte[] noOutlines = sound.clone();
        noOutlines[new String(sound, StandardCharsets.ISO_8859_1).indexOf("glyf")] = 'X';
        write("a-empty.ttf", new byte[0]);
        write("b-cut.ttf", Arrays.copyOf(sound, 50_000));
        write("c-text.otf", "no font".getBytes(StandardCharsets.US_ASCII));
        write("d-pictures.ttf", noOutlines);
        Files.createDirectory(folder.resolve("e-folder.ttf"));
        write("f/字体 one.TTF", sound);
        SystemFonts fonts =
                new SystemFonts(() -> FontFolders.list(List.of(folder + "/absent", "\0", folder.toString())));

        assertThat(fonts.find('Ж', false)).asString().contains("one.TTF");
        assertThat(fonts.find('A', false)).isSameAs(fonts.find('Ж', false));
        assertThat(fonts.find('定', false)).isNull();
    }

    @Test
    void nothingIsReadUntilACharacterIsWantedAndAFontIsReadOnce() throws IOException {
        SystemFonts fonts = new SystemFonts(() -> FontFolders.list(List.of(folder.toString())));
        Path late = write("late.ttf", SampleFont.bytes());

        assertThat(fonts.find('A', false)).isNotNull();
        Files.delete(late);
        assertThat(fonts.find('B', false)).isNotNull();
    }

    @Test
    void anEmojiPrefersAFontInColourAndOtherCharactersAPlainOne() throws IOException {
        byte[] colored = SampleFont.bytes();
        int tag = new String(colored, StandardCharsets.ISO_8859_1).indexOf("post");
        System.arraycopy("COLR".getBytes(StandardCharsets.US_ASCII), 0, colored, tag, 4);
        write("a.ttf", SampleFont.bytes());
        write("NotoColorEmoji.ttf", colored);
        SystemFonts fonts = new SystemFonts(() -> FontFolders.list(List.of(folder.toString())));

        assertThat(fonts.find('©', true)).asString().contains("NotoColorEmoji");
        assertThat(fonts.find('©', false)).asString().contains("a.ttf");
    }

    @Test
    void anInterruptDoesNotLoseAFont() throws IOException {
        write("one.ttf", SampleFont.bytes());
        Thread.currentThread().interrupt();
        TrueTypeFont found = new SystemFonts(() -> FontFolders.list(List.of(folder.toString()))).find('A', false);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(found).isNotNull();
    }

    private Path write(String name, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), bytes);
    }
}
