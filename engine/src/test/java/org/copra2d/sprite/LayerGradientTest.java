package org.copra2d.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.copra2d.internal.render.DrawingTestBase;
import org.copra2d.internal.render.RecordingPlatform.Quad;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayerGradientTest extends DrawingTestBase {
    private final LayerGradient layer = add(new LayerGradient(Color.BLACK, Color.rgb(0xFF0000)), 0, 0);

    /** The reds are those at the lower left, the lower right and the upper left corner. */
    @ParameterizedTest
    @CsvSource({
        "0, -1, true, 255, 255, 0",
        "1, 0, true, 0, 255, 0",
        "1, 0, false, 37, 218, 37",
        "-3, 1, true, 191, 0, 255",
        "1, 1, false, 0, 127.5, 127.5",
        "0, 0, true, 0, 0, 0"
    })
    void itIsOneQuadWithAColourForEachCorner(
            float x, float y, boolean compressed, float origin, float right, float top) {
        frame();
        layer.setDirection(new Vec2(x, y));
        frame();
        layer.setCompressed(compressed);
        frame();

        assertThat(device.drawn).hasSize(1);
        Quad quad = device.drawn.get(0);
        assertThat(quad.corners()).containsExactly(Vec2.ZERO, new Vec2(200, 0), new Vec2(200, 100), new Vec2(0, 100));
        float[] reds = {origin, right, right + top - origin, top};
        for (int corner = 0; corner < 4; corner++) {
            assertThat((float) Color.argb(quad.colors().get(corner)).red()).isCloseTo(reds[corner], within(1f));
        }
    }

    @Test
    void soIsOneColourThatFadesOut() {
        frame();
        layer.setColors(Color.WHITE, Color.WHITE.withAlpha(0));
        frame();

        assertThat(device.drawn).hasSize(1);
        assertThat(device.drawn.get(0).colors()).containsExactly(0xFFFFFF, 0xFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF);
    }
}
