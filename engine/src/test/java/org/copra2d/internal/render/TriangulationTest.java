package org.copra2d.internal.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.copra2d.math.Vec2;
import org.junit.jupiter.api.Test;

class TriangulationTest {
    private enum Kind {
        SIMPLE,
        TOUCHING,
        CROSSING
    }

    @Test
    void aSpiralOfTenThousandPointsIsCoveredOnce() {
        List<Vec2> outer = new ArrayList<>();
        List<Vec2> inner = new ArrayList<>();
        for (int i = 0; i < 5000; i++) {
            Vec2 way = Vec2.fromHeading(3.7f * i);
            outer.add(way.times(14 + 0.1f * i));
            inner.add(way.times(10 + 0.1f * i));
        }
        Collections.reverse(inner);
        outer.addAll(inner);
        Path path = Path.anticlockwise(outer);

        assertThat(Crossings.touchesItself(new Sweep(path.toArray()))).isFalse();
        assertCoveredOnce(path);
    }

    /** On a small grid, most corners are in line with others. */
    @Test
    void theSweepAgreesWithTryingEveryPairOfEdges() {
        int[] seen = new int[3];
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            int side = 4 + seed % 12;
            List<Vec2> points = new ArrayList<>(List.of(new Vec2(0, 0), new Vec2(side, 0), new Vec2(0, side)));
            for (int step = 0; step < 60; step++) {
                List<Vec2> grown = new ArrayList<>(points);
                grown.add(random.nextInt(grown.size()), new Vec2(random.nextInt(side), random.nextInt(side)));
                Path path = Path.anticlockwise(grown);
                Sweep sweep = new Sweep(path.toArray());
                Kind kind = kindOf(path);
                seen[kind == Kind.SIMPLE ? 0 : kind == Kind.TOUCHING ? 1 : 2]++;
                if (kind == Kind.CROSSING) {
                    assertThatIllegalArgumentException()
                            .as("%s", grown)
                            .isThrownBy(() -> Crossings.touchesItself(sweep));
                    continue;
                }
                assertThat(Crossings.touchesItself(sweep)).as("%s", grown).isEqualTo(kind == Kind.TOUCHING);
                if (kind == Kind.SIMPLE) {
                    assertCoveredOnce(path);
                }
                points = kind == Kind.SIMPLE || seed % 3 == 0 ? grown : points;
            }
        }
        assertThat(seen).matches(counts -> Math.min(counts[0], Math.min(counts[1], counts[2])) > 1000);
    }

    private static void assertCoveredOnce(Path path) {
        int[] triangles = Triangulation.of(new Sweep(path.toArray()));
        assertThat(triangles).hasSize(3 * (path.size() - 2));
        double area = 0;
        for (int i = 0; i < triangles.length; i += 3) {
            area += Math.abs(
                    Path.turn(path.point(triangles[i]), path.point(triangles[i + 1]), path.point(triangles[i + 2])));
        }
        assertThat(area).isCloseTo(path.area(), withinPercentage(1e-6));
    }

    private static Kind kindOf(Path path) {
        Kind kind = Kind.SIMPLE;
        for (int i = 0; i < path.size(); i++) {
            Vec2 a = path.point(i);
            Vec2 b = path.point(i + 1);
            for (int j = 0; j < path.size(); j++) {
                Vec2 c = path.point(j);
                Vec2 d = path.point(j + 1);
                if (Path.turn(a, b, c) * Path.turn(a, b, d) < 0 && Path.turn(c, d, a) * Path.turn(c, d, b) < 0) {
                    return Kind.CROSSING;
                }
                boolean between = (a.x() - c.x()) * (b.x() - c.x()) + (a.y() - c.y()) * (b.y() - c.y()) <= 0;
                if (j != i && j != (i + 1) % path.size() && Path.turn(a, b, c) == 0 && between) {
                    kind = Kind.TOUCHING;
                }
            }
        }
        return kind;
    }
}
