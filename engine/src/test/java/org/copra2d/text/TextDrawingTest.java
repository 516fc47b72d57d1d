package org.copra2d.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.copra2d.internal.font.SampleFont;
import org.copra2d.internal.font.TrueTypeFont;
import org.copra2d.internal.render.DrawingTestBase;
import org.copra2d.internal.render.RecordingPlatform.Quad;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.render.TextPaint;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.Test;

class TextDrawingTest extends DrawingTestBase {
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

    @Test
    void aGamesOwnNodeDrawsTextAsALabelDoes() {
        Label label = add(new Label("Two\nlines", 13), 30.3f, 20.6f);
        label.setAnchorPoint(0, 0);
        label.enableOutline(Color.BLACK, 1);
        frame();
        List<Quad> expected = List.copyOf(device.drawn);
        label.removeFromParent();

        TextBlock block = new TextBlock("Two\nlines", Fonts.builtIn(), 13);
        scene.addChild(new Node() {
            @Override
            protected void draw(Canvas canvas) {
                canvas.drawText(block.getGlyphs(), 30.3f, 20.6f, TextPaint.PLAIN.withOutline(Color.BLACK, 1));
            }
        });
        frame();

        assertThat(device.drawn).hasSize(16).isEqualTo(expected);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TextPaint.PLAIN.withOutline(Color.BLACK, -1))
                .withMessageContainingAll("width", "-1");
    }

    @Test
    void aTextIsCopiedWhenItIsSet() {
        StringBuilder text = new StringBuilder("12");
        Label label = new Label("", 10);
        label.setString(text);
        text.append('3');

        assertThat(label.getString()).isEqualTo("12");
    }

    @Test
    void everyChangeShowsInTheNextFrameEvenIfTheSizeStays() {
        List<Consumer<Label>> changes = List.of(
                label -> label.setString("21"),
                label -> label.setAlignment(TextAlignment.RIGHT),
                label -> label.setTextColor(Color.BLACK),
                label -> label.enableOutline(Color.BLACK, 1),
                label -> label.enableShadow(Color.BLACK, new Vec2(1, 1)),
                label -> label.getLetter(0).setVisible(false));
        for (boolean inLetters : new boolean[] {false, true}) {
            for (Consumer<Label> change : changes) {
                Label label = boxed(inLetters);
                frame();
                List<Quad> before = List.copyOf(device.drawn);
                change.accept(label);
                frame();
                List<Quad> after = List.copyOf(device.drawn);
                label.removeFromParent();
                change.accept(boxed(inLetters));
                frame();

                assertThat(after).isNotEqualTo(before).isEqualTo(device.drawn);
                scene.removeAllChildren();
            }
        }
    }

    @Test
    void inkOutsideTheLabelsBoxIsNotCulled() {
        Label label = add(new Label("Far", 10), -500, 50);
        label.enableShadow(Color.BLACK, new Vec2(600, 0));
        Label spilling = add(new Label(ALPHABET.repeat(4), 10), -300, 50);
        spilling.setWrapEnabled(false);
        spilling.setDimensions(10, 10);
        frame();

        assertThat(device.drawn).filteredOn(quad -> quad.color() == 0xFF000000).hasSize(3);
        assertThat(device.drawn).filteredOn(quad -> quad.color() == 0xFFFFFFFF).hasSizeGreaterThan(20);
    }

    @Test
    void glyphsThatAreShownOutlastAnyNumberOfOthers() {
        Label still = add(new Label(ALPHABET, 7), 100, 50);
        Label churning = add(new Label(ALPHABET, 300), 100, 50);
        churning.setMaxLineWidth(1);
        churning.setLineSpacing(-Label.MAX_FONT_SIZE);
        frame();
        List<Quad> first = List.copyOf(device.drawn.subList(0, 26));
        for (int size = 301; size < 360; size++) {
            churning.setFontSize(size);
            frame();
        }
        still.setString(ALPHABET + " ");
        still.setString(ALPHABET);
        device.rasterizedSizes.clear();
        frame();
        assertThat(device.rasterizedSizes).isEmpty();
        assertThat(device.drawn).startsWith(first.toArray(Quad[]::new));

        churning.setFontSize(355);
        frame();
        assertThat(device.rasterizedSizes).as("recent glyphs").isEmpty();
        churning.setFontSize(300);
        frame();
        assertThat(device.rasterizedSizes).as("old glyphs").hasSize(26);
    }

    @Test
    void aFadedOutlinedLabelThatChangesInEveryFrameIsNotFlattenedEachTime() {
        Label label = add(new Label("0", 20), 50, 50);
        label.enableOutline(Color.BLACK, 2);
        label.setOpacity(128);
        for (int number = 0; number < 5; number++) {
            label.setString("" + number);
            frame();
        }
        assertThat(device.calls).containsExactly("clear 0", "draw 2", "draw 1");

        label.setOpacity(100);
        frame();
        assertThat(device.calls).containsExactly("draw 1");
    }

    @Test
    void aStillLabelWhoseFontIsReleasedSaysSo() throws IOException {
        TrueTypeFont font = new TrueTypeFont("gone", SampleFont.bytes());
        add(new Label("x", font, 10), 50, 50);
        frame();
        font.close();

        assertThatThrownBy(this::frame).hasMessageContainingAll("gone", "released");
    }

    private Label boxed(boolean inLetters) {
        Label label = add(new Label("12", 20), 50, 50);
        label.setDimensions(60, 30);
        if (inLetters) {
            label.getLetter(0);
            label.getLetter(1);
        }
        return label;
    }
}
