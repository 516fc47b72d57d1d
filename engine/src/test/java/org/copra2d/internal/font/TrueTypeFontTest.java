package org.copra2d.internal.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrueTypeFontTest {
    private final TrueTypeFont roboto = TrueTypeFont.builtIn();

    @Test
    void theBuiltInFontHasRobotosMetrics() {
        assertThat(roboto.ascent()).isEqualTo(1900 / 2048.0);
        assertThat(roboto.descent()).isEqualTo(-500 / 2048.0);
        assertThat(roboto.advance(roboto.glyphOf(' '))).isEqualTo(509);
        assertThat(roboto.kerning(roboto.glyphOf('A'), roboto.glyphOf('V'))).isNegative();
        assertThat(roboto.kerning(roboto.glyphOf('1'), roboto.glyphOf('1'))).isZero();
        assertThat("Azé€ΩЖ".codePoints()).allMatch(roboto::hasGlyph);
        assertThat(new int[] {'定', 0x1F600, 0x10041, 0xFFFF, -1})
                .matches(all -> Arrays.stream(all).noneMatch(roboto::hasGlyph));
    }

    @Test
    void aMapOfGroupsReachesPastTheBasicPlane() throws IOException {
        ByteBuffer cmap = ByteBuffer.allocate(52).putInt(1).putInt(0x0003000A).putInt(12);
        cmap.putInt(12 << 16).putInt(40).putInt(0).putInt(2);
        cmap.putInt('A').putInt('Z').putInt(10).putInt(0x1F600).putInt(0x1F602).putInt(50);
        CharacterMap map = CharacterMap.read(new Table(cmap.array()));

        assertThat("@AZ[\uD83D\uDE01\uD83D\uDE03".codePoints().mapToLong(map::glyphOf))
                .containsExactly(0L, 10L, 35L, 0L, 51L, 0L);
    }

    @Test
    void aCollectionGivesItsFirstFont() throws IOException {
        byte[] single = SampleFont.bytes();
        ByteBuffer collection =
                ByteBuffer.allocate(2 * single.length).put(single).put(single);
        collection
                .put(0, "ttcf".getBytes(StandardCharsets.US_ASCII))
                .putInt(8, 1)
                .putInt(12, single.length);

        assertThat(new TrueTypeFont("all.ttc", collection.array()).glyphOf('g'))
                .isPositive()
                .isEqualTo(roboto.glyphOf('g'));
    }

    @Test
    void lineMetricsComeFromTheFirstTableThatStatesThem() throws IOException {
        byte[] file = SampleFont.bytes();
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int os2 = offsetOf("OS/2", file);
        bytes.putInt(offsetOf("hhea", file) + 4, 0);
        bytes.putShort(os2 + 68, (short) 1536).putShort(os2 + 70, (short) -512).putShort(os2 + 72, (short) 256);
        bytes.putShort(os2 + 74, (short) 2048).putShort(os2 + 76, (short) 1024);
        TrueTypeFont typographic = new TrueTypeFont("x", file.clone());
        bytes.putInt(os2 + 68, 0);
        TrueTypeFont windows = new TrueTypeFont("x", file.clone());
        bytes.putInt(os2 + 74, 0);
        TrueTypeFont bare = new TrueTypeFont("x", file);

        assertThat(List.of(typographic.ascent(), typographic.descent(), typographic.lineGap()))
                .containsExactly(0.75, -0.25, 0.125);
        assertThat(List.of(windows.ascent(), windows.descent())).containsExactly(1.0, -0.5);
        assertThat((float) bare.ascent()).isEqualTo(bare.bounds().maxY() - TrueTypeFont.SLACK);
    }

    private static int offsetOf(String tag, byte[] file) {
        return ByteBuffer.wrap(file).getInt(new String(file, StandardCharsets.ISO_8859_1).indexOf(tag) + 8);
    }

    @Test
    void truncationIsRefused() throws IOException {
        byte[] file = SampleFont.bytes();
        for (int length : new int[] {4, 11, 12, 100, 316, 50_000, file.length - 1}) {
            assertThatIOException()
                    .isThrownBy(() -> new TrueTypeFont("cut", Arrays.copyOf(file, length)))
                    .withMessageContaining("truncated");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "head, 'head'",
        "hhea, 'hhea'",
        "hmtx, 'hmtx'",
        "maxp, 'maxp'",
        "cmap, 'cmap'",
        "loca, 'loca'",
        "glyf, no outlines"
    })
    void aMissingTableIsNamed(String tag, String cause) throws IOException {
        byte[] file = SampleFont.bytes();
        file[new String(file, StandardCharsets.ISO_8859_1).indexOf(tag)] = 'X';

        assertThatIOException().isThrownBy(() -> new TrueTypeFont("x", file)).withMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"wOF2 and so on, WOFF", "<html>, not a TrueType", "x, not a TrueType"})
    void otherFilesAreRefused(String content, String cause) {
        assertThatIOException()
                .isThrownBy(() -> new TrueTypeFont("x", content.getBytes(StandardCharsets.US_ASCII)))
                .withMessageContaining(cause);
    }

    @Test
    void aRandomlyDamagedFontIsRefusedOrLaysTextOut() throws IOException {
        byte[] original = SampleFont.bytes();
        String text = new String(original, 0, 316, StandardCharsets.ISO_8859_1);
        int[] starts = Arrays.stream("head hhea maxp cmap kern hmtx".split(" "))
                .mapToInt(tag -> ByteBuffer.wrap(original).getInt(text.indexOf(tag) + 8))
                .toArray();
        Random random = new Random(11);
        int refused = 0;
        for (int round = 0; round < 2000; round++) {
            byte[] file = original.clone();
            for (int hits = 1 + random.nextInt(12); hits > 0; hits--) {
                int start = random.nextInt(5) == 0 ? 0 : starts[random.nextInt(starts.length)];
                file[start + random.nextInt(random.nextBoolean() ? 40 : 1750)] = (byte) random.nextInt();
            }
            try {
                FontChain fonts = new FontChain(List.of(new TrueTypeFont("x", file)));
                TextLayout layout =
                        new TextLayout("AV é\nЖ定\uD83D\uDE00", new TextStyle(fonts, 20), TextBox.wrappingAt(30, 0.5f));
                assertThat(layout.width()).isFinite().isNotNegative();
                assertThat(layout.height()).isFinite().isPositive();
            } catch (IOException expected) {
                assertThat(expected.getMessage()).isNotBlank();
                refused++;
            }
        }
        assertThat(refused).isBetween(100, 1900);
    }
}
