package org.copra2d.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.copra2d.math.Vec2;
import org.junit.jupiter.api.Test;

class OutlinesTest {
    private static void assertNear(List<Vec2> points, float... coordinates) {
        assertThat(points).hasSize(coordinates.length / 2);
        for (int i = 0; i < points.size(); i++) {
            assertThat(points.get(i).distanceTo(new Vec2(coordinates[2 * i], coordinates[2 * i + 1])))
                    .as("%s at %d", points, i)
                    .isLessThan(1e-3f);
        }
    }

    @Test
    void anEllipseStartsAtItsAngleAndGoesAnticlockwise() {
        assertNear(Outlines.ellipse(new Vec2(1, 1), 4, 2, Math.PI / 2, 4), 1, 3, -3, 1, 1, -1, 5, 1);
    }

    @Test
    void aBezierIsPulledTowardsItsControls() {
        assertNear(Outlines.bezier(Vec2.ZERO, new Vec2(0, 8), new Vec2(8, 0), 2), 0, 0, 2, 4, 8, 0);
        assertNear(Outlines.bezier(Vec2.ZERO, new Vec2(0, 8), new Vec2(8, 8), new Vec2(8, 0), 2), 0, 0, 4, 6, 8, 0);
    }

    @Test
    void aSplineGoesThroughItsPointsAndIsStraightAtFullTension() {
        List<Vec2> points = List.of(Vec2.ZERO, new Vec2(16, 16), new Vec2(32, 0));
        assertNear(Outlines.spline(points, 1, 4), 0, 0, 8, 8, 16, 16, 24, 8, 32, 0);
        assertNear(Outlines.spline(points, 0, 4), 0, 0, 7, 9, 16, 16, 25, 9, 32, 0);
    }

    @Test
    void tooManySegmentsAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Outlines.ellipse(Vec2.ZERO, 1, 1, 0, Integer.MAX_VALUE))
                .withMessageContaining("1 to 9999");
    }
}
