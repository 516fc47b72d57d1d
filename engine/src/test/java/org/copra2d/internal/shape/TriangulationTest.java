package org.copra2d.internal.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.copra2d.internal.shape.Crossings.Found;
import org.copra2d.math.Vec2;
import org.junit.jupiter.api.Test;

class TriangulationTest {
    private final Crossings crossings = new Crossings();
    private final Triangulation triangulation = new Triangulation();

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

        assertCoveredOnce(anticlockwise(outer));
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
                Path path = anticlockwise(grown);
                Found kind = kindOf(path);
                seen[kind == Found.NOTHING ? 0 : kind == Found.TOUCHING ? 1 : 2]++;
                assertThat(crossings.find(path)).as("%s", grown).isEqualTo(kind);
                if (kind == Found.NOTHING) {
                    assertCoveredOnce(path);
                }
                points = kind == Found.NOTHING || (kind == Found.TOUCHING && seed % 3 == 0) ? grown : points;
            }
        }
        assertThat(seen).matches(counts -> Math.min(counts[0], Math.min(counts[1], counts[2])) > 1000);
    }

    private static Path anticlockwise(List<Vec2> points) {
        Path path = new Path();
        points.forEach(point -> path.add(point.x(), point.y()));
        path.closeAnticlockwise();
        return path;
    }

    private void assertCoveredOnce(Path path) {
        IntList triangles = new IntList();
        assertThat(triangulation.cut(path, triangles)).isTrue();
        assertThat(triangles.size()).isEqualTo(3 * (path.size() - 2));
        double area = 0;
        for (int i = 0; i < triangles.size(); i += 3) {
            area += Math.abs(path.turn(triangles.get(i), triangles.get(i + 1), triangles.get(i + 2)));
        }
        assertThat(area).isCloseTo(path.area(), withinPercentage(1e-6));
    }

    private static Found kindOf(Path path) {
        Found kind = Found.NOTHING;
        for (int a = 0; a < path.size(); a++) {
            int b = path.next(a);
            for (int c = 0; c < path.size(); c++) {
                int d = path.next(c);
                if (path.turn(a, b, c) * path.turn(a, b, d) < 0 && path.turn(c, d, a) * path.turn(c, d, b) < 0) {
                    return Found.CROSSING;
                }
                float across = (path.x(a) - path.x(c)) * (path.x(b) - path.x(c));
                float up = (path.y(a) - path.y(c)) * (path.y(b) - path.y(c));
                if (c != a && c != b && path.turn(a, b, c) == 0 && across + up <= 0) {
                    kind = Found.TOUCHING;
                }
            }
        }
        return kind;
    }
}
