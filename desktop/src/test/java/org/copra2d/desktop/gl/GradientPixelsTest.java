package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;

import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Node;
import org.copra2d.sprite.LayerGradient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradientPixelsTest extends PixelTestBase {
    @ParameterizedTest
    @CsvSource({"1, 0", "0, 1", "3, 1"})
    void theColourAndTheAlphaOfALayerEachChangeEvenly(float across, float up) {
        LayerGradient layer = add(new LayerGradient(Color.rgb(0xFF0000), Color.argb(0x000000FF)), 0, 0);
        layer.setDirection(new Vec2(across, up));
        draw();

        for (int x = 0; x < WIDTH; x += 3) {
            for (int y = 0; y < HEIGHT; y += 3) {
                double share = ((x + 0.5) / WIDTH * across + (y + 0.5) / HEIGHT * up) / (across + up);
                double alpha = 255 * (1 - share);
                assertPixel(x, y, (int) Math.round(alpha * (1 - share)) << 16 | (int) Math.round(alpha * share));
            }
        }
    }

    @Test
    void aTrimmedAndTurnedFrameTakesTheColoursOfItsUntrimmedCorners() {
        SpriteFrame trimmed =
                new SpriteFrame(solid(8, 0xFFFFFFFF), new Rect(0, 0, 2, 4), true, new Vec2(1, 0), new Size(4, 4));
        Node node = new Node() {
            @Override
            protected void draw(Canvas canvas) {
                canvas.drawFrame(trimmed, 0, 0, WIDTH, HEIGHT, 0xFF000000, 0xFFFF0000, 0xFFFF00FF, 0xFF0000FF);
            }
        };
        add(node, 0, 0);
        draw();

        assertPixel(99, 50, 0);
        assertPixel(100, 0, 0x800001);
        assertPixel(199, 99, 0xFE00FE);
        assertThat(director.getStats().quads()).isEqualTo(1);
    }
}
