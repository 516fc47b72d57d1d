package org.copra2d.internal.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.copra2d.internal.file.FontFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FontFoldersTest {
    @TempDir
    Path folder;

    @Test
    void plainSansSerifFontsComeFirstAndUselessOnesNotAtAll() throws IOException {
        List<String> best = List.of("DejaVuSans.ttf", "msyh.ttc", "ZSans.otf", "ASerif.ttf", "ASans-Bold.ttf");
        for (String name : best) {
            write(name, new byte[0]);
        }
        for (String name : List.of("AdobeBlank.ttf", "LastResort.otf", "fonts.dir")) {
            write(name, new byte[0]);
        }

        assertThat(FontFolders.list(List.of(folder.toString())))
                .map(font -> Path.of(font.name()).getFileName().toString())
                .isEqualTo(best);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege there")
    void linksAreFollowedButNotRoundALoop() throws IOException {
        write("real/one.ttf", new byte[0]);
        Path fonts = Files.createDirectory(folder.resolve("fonts"));
        Files.createSymbolicLink(fonts.resolve("linked"), folder.resolve("real"));
        Files.createSymbolicLink(fonts.resolve("loop"), fonts);
        Files.createSymbolicLink(fonts.resolve("dangling.ttf"), folder.resolve("absent"));

        assertThat(FontFolders.list(List.of(fonts.toString())))
                .map(FontFile::name)
                .containsExactly(fonts.resolve("linked/one.ttf").toString());
    }

    @Test
    void eachSystemHasItsOwnFolders() {
        assertThat(FontFolders.of("Windows 11", "C:\\Users\\a", Map.of("SystemRoot", "D:\\Win")))
                .containsExactly("D:\\Win\\Fonts", "C:\\Users\\a\\AppData\\Local\\Microsoft\\Windows\\Fonts");
        assertThat(FontFolders.of("Mac OS X", "/Users/a", Map.of()))
                .contains("/System/Library/Fonts", "/Users/a/Library/Fonts");
        assertThat(FontFolders.of("Linux", "/home/a", Map.of("XDG_DATA_DIRS", "/usr/share/:/opt/share:relative")))
                .containsOnlyOnce("/usr/share/fonts", "/home/a/.local/share/fonts", "/opt/share/fonts")
                .allMatch(name -> name.startsWith("/"));
    }

    private Path write(String name, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), bytes);
    }
}
