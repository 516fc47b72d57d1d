package org.copra2d.desktop.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.copra2d.desktop.testing.NeedsSystemFonts;
import org.copra2d.internal.font.FontChain;
import org.copra2d.internal.font.TextBox;
import org.copra2d.internal.font.TextLayout;
import org.copra2d.internal.font.TextStyle;
import org.copra2d.internal.font.TrueTypeFont;
import org.junit.jupiter.api.Test;

/** Goes through layout, which has to find the shaper by itself. */
class HarfBuzzShaperTest {
    @Test
    void kerningComesFromGposWhenThereIsNoKernTable() throws IOException {
        byte[] file = roboto();
        file[new String(file, ISO_8859_1).indexOf("kern")] = 'l';
        TrueTypeFont font = new TrueTypeFont("no kern", file);

        assertThat(layOut("AV", font, 0).width())
                .isLessThan(layOut("A", font, 0).width() + layOut("V", font, 0).width() - 2);
    }

    @Test
    void aLigatureIsOneGlyphUnlessItIsPreventedOrBroken() {
        assertThat(layOut("fi").glyphs().count()).isEqualTo(1);
        assertThat(glyphs("f\u200Ci"))
                .isEqualTo(List.of(glyphs("f").get(0), glyphs("i").get(0)));
        assertThat(layOut("fi", TrueTypeFont.builtIn(), 40).glyphs().count()).isEqualTo(2);
    }

    @Test
    @NeedsSystemFonts("ש")
    void aMarkTakesNoRoomAndHebrewRunsFromTheRight() {
        TextLayout pointed = layOut("ש\u05B8");
        assertThat(pointed.glyphs().count()).isEqualTo(2);
        assertThat(pointed.width()).isEqualTo(layOut("ש").width());

        assertThat(glyphs("a שם (ל) 12"))
                .isEqualTo("a12(ל)םש"
                        .chars()
                        .mapToObj(Character::toString)
                        .map(one -> glyphs(one).get(0))
                        .toList());
    }

    @Test
    @NeedsSystemFonts("ب")
    void arabicLettersJoin() {
        assertThat(glyphs("ببب")).hasSize(3).doesNotHaveDuplicates().doesNotContainAnyElementsOf(glyphs("ب"));
    }

    @Test
    void theLongestLabelIsShapedAndWrapped() {
        TextLayout layout = layOut("AVfi".repeat(25_000), TrueTypeFont.builtIn(), 5000);

        assertThat(layout.glyphs().count()).isBetween(75_000, 76_000);
        assertThat(layout.width()).isBetween(4900f, 5000f);
    }

    @Test
    void threadsThatShareANewFontGetTheSameAnswers() throws IOException {
        TrueTypeFont font = new TrueTypeFont("shared", roboto());
        List<Float> together = IntStream.range(0, 2000)
                .parallel()
                .mapToObj(i -> layOut("Waffle AV " + i, font, 0).width())
                .toList();

        assertThat(together)
                .isEqualTo(IntStream.range(0, 2000)
                        .mapToObj(i -> layOut("Waffle AV " + i).width())
                        .toList());
    }

    @Test
    void damagedShapingTablesStillGiveALayout() throws IOException {
        byte[] original = roboto();
        String directory = new String(original, 0, 316, ISO_8859_1);
        Random random = new Random(3);
        for (int round = 0; round < 200; round++) {
            byte[] file = original.clone();
            for (String tag : List.of("GDEF", "GSUB", "GPOS")) {
                int start = ByteBuffer.wrap(original).getInt(directory.indexOf(tag) + 8);
                file[start + random.nextInt(70)] = (byte) random.nextInt();
            }
            TextLayout layout = layOut("AVATAR office To", new TrueTypeFont("damaged", file), 300);

            assertThat(layout.width()).isFinite().isNotNegative();
            assertThat(layout.glyphs().count()).isPositive();
        }
    }

    private static List<Integer> glyphs(String text) {
        TextLayout layout = layOut(text);
        return IntStream.range(0, layout.glyphs().count())
                .mapToObj(i -> layout.glyphs().number(i))
                .toList();
    }

    private static TextLayout layOut(String text) {
        return layOut(text, TrueTypeFont.builtIn(), 0);
    }

    private static TextLayout layOut(String text, TrueTypeFont font, float width) {
        return new TextLayout(text, new TextStyle(new FontChain(List.of(font)), 100), TextBox.wrappingAt(width, 0));
    }

    static byte[] roboto() throws IOException {
        try (InputStream in = TrueTypeFont.class.getResourceAsStream("Roboto-Regular.ttf")) {
            return in.readAllBytes();
        }
    }
}
