package org.copra2d.internal.font;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.copra2d.desktop.testing.NeedsSystemFonts;
import org.copra2d.internal.font.ShapeCache.Outcome;
import org.copra2d.platform.TextShaper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Compares runs that are made of pieces with HarfBuzz's own. Set {@code copra.fonts} to try a folder of other fonts. */
class ShapeCacheTest {
    private static final String COMMON = "0123456789 0123456789 .,:;-+=/%()'\"!?<>*#$&_|\u00A0\u2009×";

    /** The first character of each tells the script. Letters that make ligatures or are kerned come more often. */
    private static final List<String> ALPHABETS = List.of(
            "AVTWYLPFfffffiiilltjsrxoaeyvwhbkcdgmnpquzBCDEGHIJKMNOQRSUXZéàüßıŁ",
            "ГАТУЛДРЧгатулдрчоеёйбфі",
            "ΑΤΥΛΓΡΟατυλγροςάΐ",
            "定时器每秒运行得分。，（）「」！");

    @Test
    void piecesGiveWhatWholeShapingGivesInRoboto() {
        assertThat(compare(TrueTypeFont.builtIn(), 20_000)).isGreaterThan(0.9);
    }

    @Test
    @NeedsSystemFonts("定ש")
    void piecesGiveWhatWholeShapingGivesInTheSystemsFonts() {
        for (char character : "定ש".toCharArray()) {
            Typeface font = TrueTypeFont.builtIn().alone().faceFor(String.valueOf(character), 0, 1);
            assertThat(compare(font, 10_000)).as("%s", font).isPositive();
        }
    }

    @Test
    @EnabledIfSystemProperty(named = "copra.fonts", matches = ".+")
    void piecesGiveWhatWholeShapingGivesInAFolderOfFonts() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(System.getProperty("copra.fonts")))) {
            for (Path file : files.filter(path -> path.toString().matches("(?i).*\\.(ttf|otf|ttc)"))
                    .toList()) {
                TrueTypeFont font = new TrueTypeFont(file.getFileName().toString(), Files.readAllBytes(file));
                System.out.printf("%s: %.0f%% from pieces%n", font, 100 * compare(font, 4_000));
            }
        }
    }

    @Test
    void numbersThatNeverRepeatNeedNoNewPieces() throws IOException {
        TrueTypeFont font = roboto();
        for (int number = 0; number < 50_000; number++) {
            assertThat(isMadeOfPieces(font, "Life: " + number + " of fifty", 'L'))
                    .isTrue();
        }

        assertThat(font.cache.size()).isBetween(100, 200);
    }

    @Test
    void aFullCacheStartsAgainAndThreadsThatShareItGetTheSameAnswers() throws IOException {
        TrueTypeFont font = roboto();
        IntStream.range(0, 2 * ShapeCache.MAX_PIECES).parallel().forEach(pair -> {
            String text = Character.toString('定' + pair % 256) + Character.toString('定' + pair / 256) + "17.";
            assertThat(isMadeOfPieces(font, text, '定')).isTrue();
        });

        assertThat(font.cache.size()).isLessThanOrEqualTo(ShapeCache.MAX_PIECES);
    }

    /** Returns the share of some random runs that could be made of pieces. */
    private static double compare(Typeface font, int rounds) {
        Random random = new Random(14);
        int made = 0;
        for (int round = 0; round < rounds; round++) {
            String letters = random.nextInt(4) == 0 ? "" : ALPHABETS.get(Math.max(0, random.nextInt(8) - 4));
            StringBuilder text = new StringBuilder();
            for (int left = 1 + random.nextInt(14); left > 0; left--) {
                String from = letters.isEmpty() || random.nextInt(3) == 0 ? COMMON : letters;
                text.append(from.charAt(random.nextInt(from.length())));
            }
            made += isMadeOfPieces(font, text.toString(), letters.isEmpty() ? 0 : letters.charAt(0)) ? 1 : 0;
        }
        return (double) made / rounds;
    }

    /** Checks the result if there is one. */
    private static boolean isMadeOfPieces(Typeface font, String text, int letter) {
        Run run = new Run(font);
        run.simple = true;
        run.letter = letter;
        run.script = letter == 0 ? CharacterInfo.COMMON : letter;
        char[] chars = ("ff" + text + "i").toCharArray();
        List<List<Integer>> pieces = new ArrayList<>();
        Outcome outcome = font.cache.shape(chars, 2, chars.length - 1, run, into(pieces));
        if (outcome == Outcome.REFUSED) {
            return false;
        }
        List<List<Integer>> whole = new ArrayList<>();
        font.shape(chars, 2, chars.length - 1, run, into(whole));
        assertThat(pieces).as("'%s' in %s", text, font).isEqualTo(whole);
        if (outcome == Outcome.TABULAR) {
            Random random = new Random(text.hashCode());
            for (List<Integer> glyph : whole) {
                int at = glyph.get(1);
                if (Characters.isDigit(chars[at])) {
                    chars[at] = (char) ('0' + random.nextInt(10));
                    glyph.set(0, font.glyphOf(chars[at]));
                }
            }
            List<List<Integer>> other = new ArrayList<>();
            font.shape(chars, 2, chars.length - 1, run, into(other));
            assertThat(other).as("other digits for '%s' in %s", text, font).isEqualTo(whole);
        }
        return true;
    }

    private static TextShaper.Sink into(List<List<Integer>> glyphs) {
        return (glyph, cluster, advance, x, y) -> glyphs.add(Arrays.asList(glyph, cluster, advance, x, y));
    }

    private static TrueTypeFont roboto() throws IOException {
        try (var in = TrueTypeFont.class.getResourceAsStream("Roboto-Regular.ttf")) {
            return new TrueTypeFont("Roboto", in.readAllBytes());
        }
    }
}
