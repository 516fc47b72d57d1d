package org.copra2d.text;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.copra2d.internal.render.DrawingTestBase;
import org.copra2d.math.Color;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.Image;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where a label puts its characters, in a font of digits that are 10 points square. */
class LabelBoxTest extends DrawingTestBase {
    @ParameterizedTest
    @CsvSource({"LEFT, TOP, 0, 30", "CENTER, CENTER, 25, 15", "RIGHT, BOTTOM, 50, 0"})
    void theTextIsAlignedInItsBox(TextAlignment across, VerticalAlignment down, float x, float y) {
        Label label = digits("1");
        label.setDimensions(60, 40);
        label.setAlignment(across);
        label.setVerticalAlignment(down);

        assertThat(label.getContentSize()).isEqualTo(new Size(60, 40));
        assertThat(corners()).containsExactly(new Vec2(x, y));
    }

    @Test
    void lettersAndLinesTakeTheRoomThatIsSet() {
        Label label = digits("12\n3");
        label.setLetterSpacing(3);
        label.setLineHeight(15);

        assertThat(label.getContentSize()).isEqualTo(new Size(26, 30));
        assertThat(corners()).containsExactly(new Vec2(0, 20), new Vec2(13, 20), new Vec2(0, 5));
    }

    @Test
    void linesMayBreakWithinWords() {
        Label label = digits("1 234 5");
        label.setMaxLineWidth(40);
        assertThat(label.getLineCount()).isEqualTo(3);
        label.setBreakingWords(true);
        assertThat(label.getLineCount()).isEqualTo(2);
    }

    @Test
    void whatOverflowsSticksOutOrIsCutOrShrinks() {
        Label label = digits("12345");
        label.setDimensions(32, 10);
        assertThat(corners()).hasSize(5);
        label.setOverflow(Overflow.CLAMP);
        assertThat(corners()).hasSize(3);
        label.setWrapEnabled(false);
        assertThat(corners()).hasSize(3);
        label.setOverflow(Overflow.SHRINK);
        assertThat(corners()).hasSize(5);
        assertThat(label.getDrawnFontSize()).isEqualTo(6);
        label.setString("1");
        assertThat(label.getDrawnFontSize()).isEqualTo(10);
    }

    @Test
    void theShadowLiesBehindAndTheTextsColourIsTinted() {
        Label label = digits("1");
        label.setColor(Color.rgb(0xFFFF00));
        label.setTextColor(Color.rgb(0x00FFFF));
        label.enableShadow(Color.rgb(0x0000FF), new Vec2(2, -3));

        assertThat(corners()).containsExactly(new Vec2(2, -3), new Vec2(0, 0));
        assertThat(device.drawn).map(quad -> quad.color()).containsExactly(0xFF0000FF, 0xFF00FF00);
    }

    @Test
    void aLetterDrawsItsCharacterInPlaceOfTheLabel() {
        Label label = digits("1\r\n2 3");
        assertThat(label.getLetter(4)).isNull();
        Node letter = requireNonNull(label.getLetter(5));
        assertThat(label.getLetter(5)).isSameAs(letter);
        assertThat(letter.getPosition()).isEqualTo(new Vec2(25, 5));
        letter.setPositionY(45);
        assertThat(corners()).containsExactly(new Vec2(0, 10), new Vec2(0, 0), new Vec2(20, 40));

        label.setString("123456");
        assertThat(letter.getPosition()).isEqualTo(new Vec2(55, 5));
        assertThat(corners()).hasSize(6);
        label.setString("12");
        assertThat(label.getChildren()).isEmpty();
    }

    private Label digits(String text) {
        BitmapFont font = BitmapFont.ofGrid(director.getAssets().createTexture(new Image(50, 20)), 10, 10, '0');
        Label label = add(new Label(text, font), 20, 20);
        label.setAnchorPoint(0, 0);
        return label;
    }

    /** Draws a frame, and returns the lower left corner of each glyph in the label's points. */
    private List<Vec2> corners() {
        frame();
        return device.drawn.stream()
                .map(quad -> quad.corners().get(0).minus(new Vec2(20, 20)))
                .toList();
    }
}
