package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.text.Label;
import org.junit.jupiter.api.Test;

class LabelPixelsTest extends PixelTestBase {
    @Test
    void theInkIsInTheLabelsColourAndFillsItsBox() {
        Label label = add(new Label("Égg HUNT\nqj", 30), 100, 50);
        label.setColor(Color.rgb(0x0000FF));
        draw();

        Rect box = label.getBoundingBox();
        int left = WIDTH;
        int right = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                if (rgb(x, y) != 0) {
                    assertThat(rgb(x, y)).isLessThanOrEqualTo(0xFF);
                    assertThat(box.contains(new Vec2(x + 0.5f, y + 0.5f)))
                            .as("(%d, %d) in %s", x, y, box)
                            .isTrue();
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                }
            }
        }
        assertThat((float) (right - left)).isGreaterThan(box.width() - 5);
    }

    @Test
    void aLetterIsTheRightWayRound() {
        Label label = add(new Label("L", 80), 50, 0);
        label.setAnchorPoint(0, 0);
        draw();

        assertPixel(60, 70, 0xFFFFFF);
        assertPixel(85, 22, 0xFFFFFF);
        assertPixel(85, 70, 0);
    }

    @Test
    void movingByPartOfAPixelDoesNotBlur() {
        Label label = add(new Label("Sharp text", 14), 20, 20);
        label.setAnchorPoint(0, 0);
        draw();
        int[] onThePixel = frame.getPixels();
        label.setPosition(20.3f, 19.7f);
        draw();

        assertThat(ink()).isGreaterThan(100);
        assertThat(frame.getPixels()).isEqualTo(onThePixel);
    }

    @Test
    void aScaledLabelIsAsSharpAsALargeOne() {
        Label label = add(new Label("Ho", 80), 100, 50);
        draw();
        double largeInk = ink();
        long largeSolid = solidPixels();
        label.setFontSize(10);
        label.setScale(8);
        draw();

        assertThat(ink()).isCloseTo(largeInk, withinPercentage(2));
        assertThat(solidPixels()).isGreaterThan(largeSolid * 3 / 4);
    }

    private long solidPixels() {
        return Arrays.stream(frame.getPixels())
                .filter(argb -> argb == 0xFFFFFFFF)
                .count();
    }
}
