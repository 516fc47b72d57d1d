package org.copra2d.format.bmfont;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.copra2d.format.bmfont.SampleBmFont.TEXT;
import static org.copra2d.format.bmfont.SampleBmFont.XML;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.copra2d.asset.AssetException;
import org.copra2d.internal.file.TextDecoder;
import org.copra2d.internal.font.SampleFont;
import org.copra2d.scene.Director;
import org.copra2d.text.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BitmapFontFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void theTextAndXmlFormsAreReadAsEditorsSaveThem(String encoding) throws IOException {
        for (String form : List.of(TEXT, XML)) {
            for (String saved : List.of(form, form.replace("\n", "\r\n"), "\n" + form.strip())) {
                assertIsTheSample(read(("\uFEFF" + saved).getBytes(Charset.forName(encoding))));
                assertIsTheSample(read(saved.getBytes(UTF_8)));
            }
        }
    }

    @Test
    void theBinaryFormSaysTheSame() throws IOException {
        assertIsTheSample(read(SampleBmFont.binary()));
    }

    @Test
    void aFaceNameInGbkDoesNoHarm() throws IOException {
        String gbk = "\u00CB\u00CE\u00CC\u00E5";

        assertIsTheSample(read(TEXT.replace("A size=3 face", gbk).getBytes(ISO_8859_1)));
    }

    @Test
    void aPagesNameInGbkIsRefusedForWhatItIs() {
        for (String form : List.of(TEXT, XML)) {
            assertRefused(form.replace("page 1.png", "字体.png").getBytes(Charset.forName("GBK")), "page 1 is not UTF-8");
        }
        byte[] binary = SampleBmFont.binary();
        binary[new String(binary, ISO_8859_1).indexOf("page 1")] = (byte) 0xD7;
        assertRefused(binary, "page 1 is not UTF-8");
    }

    @Test
    void aCutAnywhereInTheKerningIsRefused() {
        for (int length = TEXT.indexOf("kernings") + 1; length < TEXT.strip().length(); length++) {
            String cut = TEXT.substring(0, length);
            assertThatIOException()
                    .as(cut)
                    .isThrownBy(() -> BitmapFontFile.parse(cut))
                    .withMessageContaining("truncated");
        }
        assertRefused(TEXT.substring(0, TEXT.indexOf("定")).getBytes(UTF_8), "truncated");
        assertRefused((TEXT.substring(0, TEXT.indexOf("kernings")) + "\0".repeat(90)).getBytes(UTF_8), "truncated");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            alphaChnl=0                                   | 0 | ff000000 ff808080 ffffffff | 0 80ffffff ffffffff
            alphaChnl=1                                   | 0 | ff000000 ff808080 ffffffff | 0 80ffffff ffffffff
            alphaChnl=4                                   | 0 | ff000000 ff808080 ffffffff | 0 80ffffff ffffffff
            alphaChnl=3 redChnl=3 greenChnl=0 blueChnl=3  | 0 | 0 8000 ff00                | 0 80ffffff ffffffff
            alphaChnl=4 redChnl=0 greenChnl=1 blueChnl=3  | 1 | ff000000 ff008000 ffffff00 | 0 80000000 ffffffff
            alphaChnl=2                                   | 1 | ff000000 ff404040 ffffffff | 0 80000000 ffffffff
            alphaChnl=2                                   | 1 | 0 40000000 ffffffff        | 0 80000000 ffffffff
            alphaChnl=2                                   | 1 | 0 c0000000 ffebebeb        | 0 c0000000 ffebebeb
            alphaChnl=2                                   | 0 | 0 40404040 ffffffff        | 0 40404040 ffffffff
            alphaChnl=0                                   | 0 | 0 80ff0000 ff00ff00        | 0 80ff0000 ff00ff00
            alphaChnl=0                                   | 0 | ff000000 ffff0000          | ff000000 ffff0000
            """)
    void theChannelFieldsSayWhereTheLettersAre(String fields, int outline, String stored, String drawn)
            throws IOException {
        String text = TEXT.replace("packed=0", fields).replace("bold=0", "outline=" + outline);
        int[] pixels = pixels(stored);

        assertThat(BitmapFontFile.parse(text).getChannels().toColors(pixels)).isEqualTo(!stored.equals(drawn));
        assertThat(pixels).containsExactly(pixels(drawn));
    }

    private static int[] pixels(String hex) {
        return Arrays.stream(hex.split(" ", -1))
                .mapToInt(pixel -> Integer.parseUnsignedInt(pixel, 16))
                .toArray();
    }

    @Test
    void whatExportersGetWrongOrAddIsOverlooked() throws IOException {
        String glyphsOnly = TEXT.substring(0, TEXT.indexOf("kernings"));
        assertThat(BitmapFontFile.parse(glyphsOnly + "kernings count=-1").getKernings())
                .isEmpty();
        assertThat(BitmapFontFile.parse(TEXT.replace("size=-11", "size=0")).getSize())
                .isEqualTo(14);
        assertIsTheSample(BitmapFontFile.parse(TEXT.replace("count=4", "count=2000000000")));
        assertIsTheSample(BitmapFontFile.parse(TEXT.replace("lineHeight=", "lineheight = ") + "metrics ascent=9\n"));
        assertIsTheSample(BitmapFontFile.parse(
                TEXT + "char id=-1 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=0\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            xadvance=9    | xadvance=nine | line 8: xadvance must be a number, but is 'nine'
            xadvance=9    | xadvance=NaN  | line 8: xadvance is out of range
            xadvance=9    | advance=9     | line 8: 'char' has no xadvance
            width=3       | width=-3      | line 7: width must be 0 to 65535, but is -3
            id=65         | id=1114112    | a glyph's id must be
            page=1        | page=2        | glyph 23450 is on page 2, which is not listed
            id=1          | id=2          | page 1 is not
            id=1          | id=0          | page 0 is listed twice
            id=1          | id=256        | must be 0 to 255
            page 1.png    | ''            | page 1 has no file name
            lineHeight=14 | lineHeight=0  | lineHeight must be 1 to
            common        | uncommon      | it has no line height
            info          | hello         | not a BMFont file
            """)
    void aFaultIsNamedWithItsFileAndLine(String sound, String faulty, String cause) {
        assertRefused(TEXT.replace(sound, faulty).getBytes(UTF_8), cause);
    }

    @Test
    void otherKindsOfFileAreRecognised() throws IOException {
        assertRefused(SampleFont.bytes(), "a TrueType or OpenType font, not a BMFont file");
        assertRefused("<plist><dict/></plist>".getBytes(UTF_8), "it is XML about 'plist'");
        assertRefused("BMF\2".getBytes(UTF_8), "version 2");
        assertRefused(new byte[0], "empty");
    }

    @Test
    void aFileThatIsCutInsideANumberOfItsLastGlyphIsRefused() {
        String glyph = "char id=%d x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=15 page=0 chnl=0";
        String text = "info size=8\ncommon lineHeight=8 base=6 scaleW=8 scaleH=8\npage id=0 file=\"a.png\"\n"
                + glyph.formatted(65) + "\n" + glyph.formatted(66);
        assertRefused(text.substring(0, text.lastIndexOf("5 page")).getBytes(UTF_8), "truncated");
    }

    @Test
    void aTruncatedFileIsRefused() {
        assertRefused(TEXT.substring(0, TEXT.indexOf("char id=65")).getBytes(UTF_8), "after 2 of its 4 glyphs");
        assertRefused(TEXT.substring(0, TEXT.indexOf("yoffset=-1")).getBytes(UTF_8), "truncated");
        assertRefused(TEXT.substring(0, TEXT.indexOf("kerning first=86")).getBytes(UTF_8), "1 of its 2 kerning");
        for (int length = 1; length < XML.strip().length(); length++) {
            String cut = XML.substring(0, length);
            assertThatIOException().isThrownBy(() -> BitmapFontFile.parse(cut)).withMessageContaining("truncated");
        }
        byte[] binary = SampleBmFont.binary();
        // A font without its last block, the kerning, is complete.
        int withoutKerning = binary.length - 25;
        for (int length = 3; length < binary.length; length++) {
            if (length != withoutKerning) {
                assertRefused(Arrays.copyOf(binary, length), "truncated");
            }
        }
    }

    @Test
    void noDtdIsReadAndNoEntityIsExpanded() throws IOException {
        // Reading this would fail the parse, and expanding the other would give a font that loads.
        Path dtd = Files.writeString(folder.resolve("font.dtd"), "<!not a DTD");
        Path name = Files.writeString(folder.resolve("name.txt"), "page 1.png");
        String external = "<!DOCTYPE font SYSTEM \"" + dtd.toUri() + "\">\n<font>";
        assertIsTheSample(read(XML.replace("<font>", external).getBytes(UTF_8)));

        String using = XML.replace("page 1.png", "&name;");
        for (String value : List.of("\"page 1.png\"", "SYSTEM \"" + name.toUri() + "\"")) {
            String declaring = "<!DOCTYPE font [<!ENTITY name " + value + ">]><font>";
            assertRefused(using.replace("<font>", declaring).getBytes(UTF_8), "never expanded");
        }
        assertRefused(using.replace("<font>", external).getBytes(UTF_8), "\"name\"");
    }

    @Test
    void whatIsPastALimitIsRefused() {
        String glyph = "char id=1 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1\n";
        assertRefused((TEXT + glyph.repeat(100_000)).getBytes(UTF_8), "the limit is 100000");
        assertRefused((TEXT + "x".repeat(100_001)).getBytes(UTF_8), "line 14: it is too long");
        assertRefused(("<font>" + "<a>".repeat(100_000)).getBytes(UTF_8), "nested too deeply");

        int pairs = 1_000_001;
        ByteBuffer kerned = ByteBuffer.allocate(9 + 10 * pairs).put("BMF\3\5".getBytes(UTF_8));
        assertRefused(kerned.putInt(Integer.reverseBytes(10 * pairs)).array(), "the limit is 1000000");
        assertRefused(Arrays.copyOf(kerned.putInt(5, 0xFFFFFF7F).array(), 20), "truncated");
    }

    @Test
    void aRandomlyDamagedFileIsRefusedOrMakesSense() {
        byte[] telling = "\"<>&=-09 \n/![\0".getBytes(UTF_8);
        Random random = new Random(7);
        for (byte[] form : List.of(TEXT.getBytes(UTF_8), XML.getBytes(UTF_8), SampleBmFont.binary())) {
            int refused = 0;
            for (int round = 0; round < 1500; round++) {
                byte[] file = form.clone();
                for (int hits = 1 + random.nextInt(3); hits > 0; hits--) {
                    int at = random.nextInt(file.length - 8);
                    switch (random.nextInt(3)) {
                        case 0 -> file[at] = (byte) random.nextInt();
                        case 1 -> file[at] = telling[random.nextInt(telling.length)];
                        default -> System.arraycopy(form, random.nextInt(form.length - 8), file, at, 8);
                    }
                }
                try {
                    BitmapFontFile font = BinaryBmFont.begins(file)
                            ? BinaryBmFont.parse(file)
                            : BitmapFontFile.parse(TextDecoder.decode(file));
                    assertThat(font.getSize()).isBetween(1, Label.MAX_FONT_SIZE);
                    assertThat(font.getGlyphs())
                            .allMatch(glyph -> glyph.width() >= 0
                                    && glyph.page() < font.getPages().size());
                } catch (IOException expected) {
                    assertThat(expected.getMessage()).isNotBlank();
                    refused++;
                }
            }
            assertThat(refused).isBetween(300, 1480);
        }
    }

    private BitmapFontFile read(byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve("字体 one.FNT"), bytes);
        return Director.headless().getAssets().load(BitmapFontFile.TYPE, file.toString());
    }

    private void assertRefused(byte[] bytes, String cause) {
        assertThatExceptionOfType(AssetException.class)
                .isThrownBy(() -> read(bytes))
                .withMessageContainingAll("one.FNT: ", cause);
    }

    private static void assertIsTheSample(BitmapFontFile font) {
        assertThat(List.of(font.getSize(), font.getLineHeight(), font.getBase()))
                .containsExactly(11, 14, 9);
        assertThat(font.getPages()).containsExactly("page 0.png", "page 1.png");
        assertThat(font.getGlyphs()).isEqualTo(SampleBmFont.GLYPHS);
        assertThat(font.getKernings()).isEqualTo(SampleBmFont.KERNINGS);
    }
}
