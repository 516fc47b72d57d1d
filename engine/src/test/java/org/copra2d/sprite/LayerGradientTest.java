package org.copra2d.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayerGradientTest {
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
    void theBandsCoverTheLayerOnceWithAnEvenChangeOfColor(
            float x, float y, boolean compressed, float origin, float right, float top) {
        LayerGradient layer = new LayerGradient(Color.BLACK, new Color(255, 0, 0, 255));
        layer.setContentSize(200, 100);
        layer.setDirection(new Vec2(x, y));
        layer.setCompressed(compressed);

        double area = 0;
        for (Object[] triangle : trianglesOf(layer)) {
            Vec2 a = new Vec2((float) triangle[0], (float) triangle[1]);
            Vec2 b = new Vec2((float) triangle[2], (float) triangle[3]);
            Vec2 c = new Vec2((float) triangle[4], (float) triangle[5]);
            area += Math.abs((b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x())) / 2;
            for (Vec2 corner : List.of(a, b, c)) {
                float red = origin + (right - origin) * corner.x() / 200 + (top - origin) * corner.y() / 100;
                assertThat((float) ((Color) triangle[6]).red()).isCloseTo(red, within(1.5f));
            }
        }
        assertThat(area).isCloseTo(200 * 100, within(0.5));
    }

    private List<Object[]> trianglesOf(LayerGradient layer) {
        List<Object[]> triangles = new ArrayList<>();
        layer.draw((Canvas) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Canvas.class}, (canvas, method, arguments) -> {
                    triangles.add(arguments);
                    return null;
                }));
        return triangles;
    }
}
