package org.copra2d.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.copra2d.internal.render.DrawingTestBase;
import org.copra2d.math.Color;
import org.copra2d.math.Size;
import org.copra2d.platform.Graphics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelTest extends DrawingTestBase {
    @Test
    void theSizeFollowsTheTextAtOnce() {
        Label label = new Label(" ", 2048);
        assertThat(label.getContentSize()).isEqualTo(new Size(509, 2400));

        label.setString("  \n ");
        assertThat(label.getContentSize()).isEqualTo(new Size(1018, 4800));
        label.setFontSize(1024);
        assertThat(label.getContentSize()).isEqualTo(new Size(509, 2400));
        label.setString("");
        assertThat(label.getContentSize()).isEqualTo(new Size(0, 0));
    }

    @Test
    void pairsAreKerned() {
        assertThat(size("AV").width()).isLessThan(size("A").width() + size("V").width() - 0.5f);
    }

    @Test
    void textAsEditorsSaveItMeasuresTheSame() {
        assertThat(size("\uFEFFone\r\ntwo\rthree")).isEqualTo(size("one\ntwo\nthree"));
        assertThat(size("cafe\u0301")).isEqualTo(size("café"));
        assertThat(size("\t1")).isEqualTo(size("    1"));
        assertThat(size("©\uFE0F\u200B")).isEqualTo(size("©"));
    }

    @ParameterizedTest
    @CsvSource({"LEFT, 0", "CENTER, 1", "RIGHT, 2"})
    void aShortLineIsAligned(TextAlignment alignment, int underDigit) {
        add(new Label("000\n0", 30), 100, 50).setAlignment(alignment);
        frame();

        assertThat(device.drawn.get(3).corners().get(0).x())
                .isCloseTo(device.drawn.get(underDigit).corners().get(0).x(), within(1f));
    }

    @Test
    void labelsOfAnySizeAndColourAreOneCall() {
        add(new Label("a b", 10), 50, 50).setColor(Color.rgb(0xFF0000));
        add(new Label("cd", 31), 50, 50).setRotation(30);
        frame();

        assertThat(device.calls).containsExactly("draw 4");
        assertThat(device.drawn.get(0).color()).isEqualTo(0xFFFF0000);
    }

    @Test
    void glyphsAreDrawnAtTheScreensDensityOnItsPixels() {
        device.pixelsPerPoint = 3;
        add(new Label("Sharp", 10), 50.4f, 50.1f);
        frame();

        assertThat(device.rasterizedSizes).containsOnly(30f);
        device.drawn.forEach(quad -> quad.corners().forEach(corner -> {
            assertThat(Math.IEEEremainder(corner.x() * 3.0, 1)).isCloseTo(0, within(1e-3));
            assertThat(Math.IEEEremainder(corner.y() * 3.0, 1)).isCloseTo(0, within(1e-3));
        }));
    }

    @Test
    void zoomingNeedsOnlyAFewSizes() {
        Label label = add(new Label("Z", 10), 50, 50);
        for (int step = 0; step <= 30; step++) {
            label.setScale(1 + step / 10f);
            frame();
        }

        assertThat(device.rasterizedSizes).containsExactly(10f, 20f, 40f);
    }

    @Test
    void everChangingSizesDoNotFillTheDevice() {
        Label label = piledUp("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 200);
        for (int step = 0; step < 80; step++) {
            label.setFontSize(200 + step);
            frame();
            assertThat(device.drawn).isNotEmpty();
            assertThat(device.liveTextures).hasSizeLessThan(10);
        }
        assertThat(device.rasterizedSizes).hasSize(80 * 26);
    }

    @Test
    void aScreenThatNeedsManyPagesIsNotDrawnAfreshInEveryFrame() {
        for (int size = 400; size < 410; size++) {
            piledUp("ABCDEFGHIJKLMNOPQRSTUVWXYZ", size);
        }
        frame();
        frame();
        device.rasterizedSizes.clear();
        frame();
        frame();

        assertThat(device.liveTextures).hasSizeGreaterThan(8);
        assertThat(device.rasterizedSizes).isEmpty();
    }

    @Test
    void resizingTheWindowKeepsTheSizeAndDoesNotFillTheDevice() {
        Label label = piledUp("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 10);
        Size size = label.getContentSize();
        for (device.pixelsPerPoint = 1; device.pixelsPerPoint <= 50; device.pixelsPerPoint++) {
            frame();
            assertThat(device.rasterizedSizes).last().isEqualTo(10f * device.pixelsPerPoint);
            assertThat(device.liveTextures).hasSizeLessThan(12);
        }

        assertThat(label.getContentSize()).isEqualTo(size);
    }

    @Test
    void glyphsOutOfSightAreNotRasterized() {
        add(new Label("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 10), 100, 50).setScale(40);
        frame();

        assertThat(device.rasterizedSizes).hasSizeBetween(1, 6);
    }

    @Test
    void outlinesGoBehindAllLettersInTheirOwnColourAndStillBatch() {
        Label label = add(new Label("ab", 20), 50, 50);
        label.setColor(Color.rgb(0xFF0000));
        label.enableOutline(Color.rgb(0x00FF00), 2);
        add(new Label("c", 30), 50, 50);
        frame();

        assertThat(device.calls).containsExactly("draw 5");
        assertThat(device.drawn)
                .map(quad -> quad.color())
                .containsExactly(0xFF00FF00, 0xFF00FF00, 0xFFFF0000, 0xFFFF0000, 0xFFFFFFFF);
        assertThat(label.getContentSize()).isEqualTo(size("ab"));
        label.disableOutline();
        frame();
        assertThat(device.calls).containsExactly("draw 3");
    }

    @Test
    void fadingOutlinedLabelsAreOneQuadEachAndRasterizeNothingAgain() {
        Label label = add(new Label("ab", 20), 50, 50);
        Label other = add(new Label("ba", 20), 90, 50);
        label.enableOutline(Color.BLACK, 2);
        other.enableOutline(Color.BLACK, 2);
        label.setOpacity(200);
        other.setOpacity(100);
        frame();
        int rasterized = device.rasterizedSizes.size();
        label.setOpacity(128);
        label.setPosition(60.3f, 40);
        frame();

        assertThat(device.calls).containsExactly("draw 2");
        assertThat(device.drawn).map(quad -> quad.color()).containsExactly(0x80FFFFFF, 0x64FFFFFF);
        assertThat(device.rasterizedSizes).hasSize(rasterized);
    }

    @Test
    void wrappingAndSpacingChangeTheSizeAtOnce() {
        Label label = new Label("one two", 20);
        label.setMaxLineWidth(50);
        assertThat(label.getContentSize()).isEqualTo(size("one\ntwo"));
        label.setLineSpacing(3);
        assertThat(label.getContentSize().height()).isEqualTo(size("one\ntwo").height() + 3);
        label.setMaxLineWidth(0);
        assertThat(label.getContentSize()).isEqualTo(size("one two"));
    }

    @Test
    void aCharacterThatNoFontHasShowsAsABox() {
        add(new Label("\uDBFF\uDFF0", 20), 50, 50);
        frame();

        assertThat(device.drawn).hasSize(4).allMatch(quad -> quad.texture() == Graphics.NO_TEXTURE);
    }

    @Test
    void aDamagedGlyphIsReportedOnceAndLeftBlank() {
        device.glyphsDamaged = true;
        add(new Label("x", 10), 50, 50);

        assertThatThrownBy(this::frame).hasMessageContainingAll("Roboto", "bad outline");
        frame();
        assertThat(device.drawn).isEmpty();
    }

    @Test
    void badArgumentsChangeNothing() {
        Label label = new Label("kept", 20);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> label.setFontSize(Float.NaN))
                .withMessageContainingAll("fontSize", "NaN");
        assertThatIllegalArgumentException().isThrownBy(() -> label.setFontSize(0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> label.setString("x".repeat(100_001)))
                .withMessageContaining("100001");
        assertThatThrownBy(() -> label.setString(null)).hasMessage("string is null");
        assertThatThrownBy(() -> label.setMaxLineWidth(-1)).hasMessageContainingAll("width", "-1");
        assertThatThrownBy(() -> label.setLineSpacing(Float.NaN)).hasMessageContainingAll("spacing", "NaN");
        assertThatThrownBy(() -> label.enableOutline(Color.WHITE, Float.NaN)).hasMessageContainingAll("width", "NaN");
        assertThatThrownBy(() -> label.enableOutline(null, 1)).hasMessage("color is null");
        assertThatThrownBy(() -> label.setFont(null)).hasMessage("font is null");
        assertThat(label.getOutlineColor()).isEqualTo(Color.BLACK);
        assertThat(label.getOutlineWidth()).isZero();
        assertThat(label.getFont()).isSameAs(Fonts.builtIn());
        assertThat(label.getString()).isEqualTo("kept");
        assertThat(label.getContentSize()).isEqualTo(size("kept"));
    }

    /** Puts all the letters in one place, where they can be seen. */
    private Label piledUp(String letters, float fontSize) {
        Label label = add(new Label(letters, fontSize), 100, 50);
        label.setMaxLineWidth(1);
        label.setLineSpacing(-Label.MAX_FONT_SIZE);
        return label;
    }

    private static Size size(String text) {
        return new Label(text, 20).getContentSize();
    }
}
