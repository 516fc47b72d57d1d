package org.copra2d.internal.font;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.copra2d.math.Rect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextLayoutTest {
    private static final FontChain GRID = new FontChain(List.of(new Grid()));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            one two three     | 7 | one two/three
            one   two         | 4 | one/two
            well-known fact   | 7 | well-/known/fact
            score -12         | 8 | score/-12
            a abcdefghij k    | 4 | a/abcd/efgh/ij k
            abcd, e           | 4 | abc/d, e
            go (far) now      | 4 | go/(fa/r)/now
            mon ami !         | 8 | mon/ami !
            about .5          | 7 | about/.5
            a 10\u00A0km      | 6 | a/10 km
            abc\u200Bdef      | 5 | abc/def
            定时器每秒运行     | 3 | 定时器/每秒运/行
            定时器。每秒       | 3 | 定时/器。每/秒
            定时器！？每秒     | 4 | 定时/器！？每/秒
            定时（器）好       | 3 | 定时/（器）/好
            他说“好”：行       | 4 | 他说/“好”：/行
            定时timer器        | 6 | 定时/timer器
            ちょっとまって     | 3 | ちょっ/とまっ/て
            타이머 하나둘      | 6 | 타이머/하나둘
            𠀀𠀁𠀂             | 2 | 𠀀𠀁/𠀂
            。。。             | 2 | 。。/。
            dit « Bonjour »   | 11 | dit/« Bonjour »
            a ( bc ) d        | 6 | a/( bc )/d
            a ¿ qué           | 5 | a/¿ qué
            »so« sagt er      | 7 | »so«/sagt er
            „so“ sagt er      | 7 | „so“/sagt er
            定时¡器            | 3 | 定时/¡器
            กขคทำ             | 4 | กขค/ทำ
            กขคเกม            | 4 | กขค/เกม
            กขคมา             | 4 | กขค/มา
            🇫🇷🇩🇪🇯🇵            | 3 | 🇫🇷/🇩🇪/🇯🇵
            """)
    void linesEndWhereAReaderExpects(String text, int width, String expected) {
        assertThat(String.join("/", lines(text, width))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "क्षि",
                "ស្ត",
                "เก้า",
                "ｶﾞ",
                "👩\u200D🚀",
                "👍🏽",
                "🏴\uDB40\uDC67\uDB40\uDC7F",
                "🧑\u200D\uD83E\uDEF6"
            })
    void aClusterIsNeverCut(String cluster) {
        assertThat(layOut(cluster.repeat(3), 0.5f, 0, 0).lineCount()).isEqualTo(3);
    }

    @Test
    void breakingWordsStillKeepsAnOpeningMarkWithWhatFollows() {
        TextLayout layout = new TextLayout("ab« cd", new TextStyle(GRID, 1), new TextBox(0, 0, 4, true, 0, 0));
        TextLayout spaced = new TextLayout("a « cd", new TextStyle(GRID, 1), new TextBox(0, 0, 4, true, 0, 0));

        assertThat(layout.glyphs().y(2)).as("a closing mark").isEqualTo(1);
        assertThat(spaced.glyphs().y(1)).as("an opening mark").isZero();
    }

    @Test
    void aMarkStaysWithItsLetterEvenWhereNothingFits() {
        TextLayout layout = layOut("q\u0301x", 0.5f, 0, 0);

        assertThat(List.of(
                        layout.glyphs().y(0),
                        layout.glyphs().y(1),
                        layout.glyphs().y(2)))
                .containsExactly(1f, 1f, 0f);
    }

    @Test
    void marksPastTheThirtiethOnALetterAreLeftOut() {
        assertThat(layOut("q" + "\u0301\u0323".repeat(49_000) + "x", 0, 0, 0)
                        .glyphs()
                        .count())
                .isEqualTo(32);
    }

    @Test
    void blankLinesAndIndentsAreKept() {
        assertThat(lines("  ab cd\n\nef\u2028g", 5)).containsExactly("  ab", "cd", "", "ef", "g");
    }

    @Test
    void theBoxIsAsWideAsTheLongestLineWithoutTheSpacesAtItsBreak() {
        TextLayout layout = layOut("abcd    ef", 6, 1, 0);

        assertThat(layout.width()).isEqualTo(4);
        assertThat(layout.glyphs().x(4)).isEqualTo(2);
    }

    @Test
    void spacingGoesBetweenLinesOnlyAndNeverTurnsThemOver() {
        assertThat(layOut("a", 0, 0, 5).height()).isEqualTo(1);
        assertThat(layOut("a\nb\nc", 0, 0, 5).height()).isEqualTo(13);
        assertThat(layOut("a\nb\nc", 0, 0, -5).height()).isEqualTo(1);
    }

    @Test
    void rightToLeftRunsAreReorderedOnEachLine() {
        assertThat(lines("ab אב (גד) 12 cd", 0)).containsExactly("ab 12 (דג) בא cd");
        assertThat(lines("אב גד הו", 5)).containsExactly("דג בא", "וה");
    }

    @Test
    void wrappingAnyTextLosesNothingAndKeepsToTheWidth() {
        int[] alphabet = "AVAVTo.,-( )  fiאב定器。（\u0301\u200D\u200B\u00A0\n𠀀\uD800"
                .codePoints()
                .toArray();
        FontChain roboto = new FontChain(List.of(TrueTypeFont.builtIn(), new Grid()));
        Random random = new Random(5);
        for (int round = 0; round < 2000; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(random.nextInt(40), 0, alphabet.length).forEach(i -> text.appendCodePoint(alphabet[i]));
            float limit = 10 + 80 * random.nextFloat();
            TextLayout free = new TextLayout(text.toString(), new TextStyle(roboto, 10), TextBox.wrappingAt(0, 0));
            TextLayout wrapped =
                    new TextLayout(text.toString(), new TextStyle(roboto, 10), TextBox.wrappingAt(limit, 0));
            TextLayout snug =
                    new TextLayout(text.toString(), new TextStyle(roboto, 10), TextBox.wrappingAt(free.width(), 0));

            assertThat(wrapped.width()).as("%s", text).isLessThanOrEqualTo(limit);
            assertThat(letters(wrapped)).as("%s", text).isEqualTo(letters(free));
            assertThat(snug.height()).as("%s", text).isEqualTo(free.height());
        }
    }

    /** Leaves out spaces, which are drawn only under a mark. */
    private static long letters(TextLayout layout) {
        return IntStream.range(0, layout.glyphs().count())
                .filter(i ->
                        layout.glyphs().number(i) != layout.glyphs().face(i).glyphOf(' '))
                .count();
    }

    private static TextLayout layOut(String text, float width, float alignment, float spacing) {
        return new TextLayout(text, new TextStyle(GRID, 1, 0, spacing, 0), TextBox.wrappingAt(width, alignment));
    }

    /** Reads the glyphs back from the grid. */
    private static List<String> lines(String text, int width) {
        TextLayout layout = layOut(text, width, 0, 0);
        List<StringBuilder> lines = new ArrayList<>();
        while (lines.size() < layout.height()) {
            lines.add(new StringBuilder());
        }
        for (int i = 0; i < layout.glyphs().count(); i++) {
            StringBuilder line =
                    lines.get(lines.size() - 1 - (int) layout.glyphs().y(i));
            line.append(" ".repeat((int) layout.glyphs().x(i) - line.codePointCount(0, line.length())));
            line.appendCodePoint(layout.glyphs().number(i));
        }
        return lines.stream().map(String::valueOf).toList();
    }

    /** Has every character, as a square whose glyph is its code point. Marks take no room. */
    private static final class Grid extends Typeface {
        @Override
        protected int glyphOf(int codePoint) {
            return codePoint;
        }

        @Override
        public Rect bounds() {
            return new Rect(0, 0, 1, 1);
        }

        @Override
        protected double unitsPerEm() {
            return 1;
        }

        @Override
        protected int advance(int glyph) {
            return Character.getType(glyph) == Character.NON_SPACING_MARK ? 0 : 1;
        }

        @Override
        protected int kerning(int left, int right) {
            return 0;
        }

        @Override
        protected double ascent() {
            return 1;
        }

        @Override
        protected double descent() {
            return 0;
        }

        @Override
        protected double lineGap() {
            return 0;
        }

        @Override
        public boolean isClosed() {
            return false;
        }
    }
}
