package org.copra2d.desktop.decode;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.copra2d.internal.font.PlacedGlyphs;
import org.copra2d.internal.font.TextBox;
import org.copra2d.internal.font.TextLayout;
import org.copra2d.internal.font.TextStyle;
import org.copra2d.internal.font.TrueTypeFont;
import org.copra2d.text.Fonts;
import org.copra2d.text.Label;
import org.copra2d.text.Overflow;
import org.copra2d.text.TextAlignment;
import org.copra2d.text.TextBlock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChangingLabelTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @ParameterizedTest
    @ValueSource(
            strings = {"", "Life office ", "Счёт: ", "得分：", "one\r\ntwo\t", "❤\uFE0F ", "💰", "النقاط: ", "คะแนนที่ "})
    void aNewNumberMakesNoGarbage(String caption) {
        List<Consumer<Label>> settings = List.of(
                label -> {},
                label -> label.setMaxLineWidth(50),
                label -> label.getLetter(0),
                label -> {
                    label.setDimensions(60, 20);
                    label.setOverflow(Overflow.SHRINK);
                },
                label -> {
                    label.setDimensions(60, 20);
                    label.setOverflow(Overflow.CLAMP);
                });
        for (Consumer<Label> setting : settings) {
            Label label = new Label(caption + 0, 20);
            setting.accept(label);
            Random random = new Random(1);
            StringBuilder text = new StringBuilder(caption);
            long least = Long.MAX_VALUE;
            for (int round = 0; round < 10 && least > 0; round++) {
                long before = THREADS.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < 200; i++) {
                    text.setLength(caption.length());
                    label.setString(text.append(random.nextInt(1_000_000)));
                }
                least = Math.min(least, THREADS.getCurrentThreadAllocatedBytes() - before);
            }

            assertThat(least).as("setting %d", settings.indexOf(setting)).isZero();
            assertThat(label.getString()).isEqualTo(text.toString());
        }
    }

    @Test
    void aTextIsLaidOutTheSameWhateverCameBefore() {
        int[] alphabet = "AVTo.,-( )  ffi0123 77אבبل定器。😀\u0301\u200D\u200B\t\r\n"
                .codePoints()
                .toArray();
        Random random = new Random(8);
        TextBlock reused = wrapped("");
        StringBuilder text = new StringBuilder();
        for (int round = 0; round < 6000; round++) {
            if (round % 2 == 0) {
                text.setLength(random.nextInt(Math.min(text.length(), 16) + 1));
                random.ints(random.nextInt(6), 0, alphabet.length).forEach(i -> text.appendCodePoint(alphabet[i]));
            } else {
                for (int at = 0; at < text.length(); at++) {
                    if (Character.isDigit(text.charAt(at))) {
                        text.setCharAt(at, (char) ('0' + random.nextInt(10)));
                    }
                }
            }
            reused.setString(text);

            assertThat(describe(reused)).as("%s", text).isEqualTo(describe(wrapped(text.toString())));
        }
    }

    @Test
    void digitsOfOneWidthAreReplacedWithoutANewLayout() {
        TextStyle style = new TextStyle(TrueTypeFont.builtIn().alone(), 10);
        TextLayout layout = new TextLayout("Life 120/450\n3", style, TextBox.wrappingAt(0, 0));

        assertThat(layout.replaceDigits("Life 987/654\n1".toCharArray())).isTrue();
        assertThat(layout.glyphs().number(layout.glyphs().count() - 1))
                .isEqualTo(new TextLayout("1", style, TextBox.wrappingAt(0, 0))
                        .glyphs()
                        .number(0));
    }

    private static TextBlock wrapped(String text) {
        TextBlock block = new TextBlock(text, Fonts.builtIn(), 10);
        block.setMaxLineWidth(40);
        block.setAlignment(TextAlignment.CENTER);
        return block;
    }

    private static List<Object> describe(TextBlock block) {
        PlacedGlyphs glyphs = (PlacedGlyphs) block.getGlyphs();
        return List.of(
                block.getString(),
                block.getWidth(),
                block.getHeight(),
                IntStream.range(0, glyphs.count())
                        .mapToObj(i -> List.of(glyphs.face(i), glyphs.number(i), glyphs.x(i), glyphs.y(i)))
                        .toList());
    }
}
