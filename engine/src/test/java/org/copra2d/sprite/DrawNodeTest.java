package org.copra2d.sprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.copra2d.internal.render.DrawingTestBase;
import org.copra2d.internal.render.RecordingPlatform.Quad;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrawNodeTest extends DrawingTestBase {
    private static final Vec2 MIDDLE = new Vec2(100, 50);

    private final DrawNode node = add(new DrawNode(), 0, 0);

    @Test
    void randomConcavePolygonsAreCoveredExactlyOnce() {
        // Small pixels keep the soft edge from hiding a missing sliver.
        device.pixelsPerPoint = 1000;
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            List<Vec2> points = new ArrayList<>();
            int count = 4 + random.nextInt(60);
            for (int i = 0; i < count; i++) {
                double angle = (seed % 2 == 0 ? 2 : -2) * Math.PI * i / count;
                points.add(MIDDLE.plus(
                        new Vec2((float) Math.cos(angle), (float) Math.sin(angle)).times(5 + random.nextInt(44))));
            }
            node.clear();
            node.drawSolidPolygon(points, Color.WHITE);

            assertThat(ink()).as("seed %d", seed).isCloseTo(area(points), withinPercentage(0.05));
        }
    }

    @Test
    void randomPolygonsOnAGridAreCoveredExactlyOnce() {
        device.pixelsPerPoint = 1000;
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            List<Vec2> points = new ArrayList<>();
            for (int x = 10; x < 190; x += 10) {
                // A floor and a ceiling of few heights put many corners in line with each other.
                for (int step = 0; step <= (x == 10 || x == 180 ? 0 : seed % 2); step++) {
                    points.add(new Vec2(x, 10 + 10 * random.nextInt(4)));
                    points.add(0, new Vec2(x, 50 + 10 * random.nextInt(4)));
                }
            }
            node.clear();
            node.drawSolidPolygon(points, Color.WHITE);

            assertThat(ink()).as("seed %d", seed).isCloseTo(area(points), withinPercentage(0.05));
        }
    }

    @Test
    void repeatedAndInLinePointsDoNoHarm() {
        device.pixelsPerPoint = 1000;
        node.drawSolidPolygon(
                points(10, 10, 10, 10, 30, 10, 50, 10, 50, 30, 30, 30, 30, 50, 10, 50, 10, 30, 10, 10), Color.WHITE);

        assertThat(ink()).isCloseTo(1200, withinPercentage(0.05));
    }

    @Test
    void circlesAndOutlinesHaveTheirTrueAreas() {
        assertInk(() -> node.drawSolidCircle(MIDDLE, 40, Color.WHITE), Math.PI * 1600);
        assertInk(() -> node.drawCircle(MIDDLE, 40, 6, Color.WHITE), 2 * Math.PI * 40 * 6);
        assertInk(() -> node.drawCircle(MIDDLE, 5, 40, Color.WHITE), Math.PI * 625);
        assertInk(() -> node.drawRect(new Rect(20, 20, 60, 40), 4, Color.WHITE), 64 * 44 - 56 * 36);
        assertInk(() -> node.drawRect(new Rect(20, 20, 60, 2), 10, Color.WHITE), 70 * 12);
        assertInk(() -> node.drawLine(new Vec2(10, 10), new Vec2(90, 70), 3, Color.WHITE), 300);
        assertInk(() -> node.drawPolyline(points(10, 10, 60, 10, 60, 60), 8, Color.WHITE), 800);
        assertInk(() -> node.drawLine(new Vec2(10, 10), new Vec2(110, 10), 0.2f, Color.WHITE), 20);
    }

    @Test
    void shapesWithNoAreaDrawNothing() {
        node.drawSolidPolygon(List.of(), Color.WHITE);
        node.drawSolidPolygon(points(1, 1, 5, 5, 9, 9), Color.WHITE);
        node.drawPolygon(List.of(MIDDLE), 2, Color.WHITE);
        node.drawLine(MIDDLE, MIDDLE, 2, Color.WHITE);
        node.drawSolidCircle(MIDDLE, 0, Color.WHITE);
        node.drawSolidRect(new Rect(5, 5, 0, 9), Color.WHITE);
        frame();

        assertThat(device.drawn).isEmpty();
    }

    @Test
    void aLineThatDoublesBackStaysNearItsPoints() {
        node.drawPolyline(points(50, 50, 100, 50, 50, 50, 100, 51), 4, Color.WHITE);
        frame();

        assertThat(director.getStats().culled()).isZero();
        assertThat(device.drawn)
                .isNotEmpty()
                .allMatch(quad -> quad.corners().stream().allMatch(new Rect(45, 45, 60, 11)::contains));
    }

    @Test
    void shapesStayUntilClearedAndAreOneCall() {
        node.drawSolidRect(new Rect(5, 5, 9, 9), Color.WHITE);
        node.drawCircle(MIDDLE, 9, 1, Color.BLACK);
        frame();
        frame();
        assertThat(device.calls).hasSize(1);

        node.clear();
        frame();
        assertThat(device.calls).isEmpty();
    }

    @Test
    void onlyTheShapesAndEdgesInSightOfALargeNodeAreDrawn() {
        List<Vec2> ground = new ArrayList<>();
        for (int i = 0; i < 5000; i++) {
            node.drawSolidRect(new Rect(i * 20 + 5, 5, 10, 10), Color.WHITE);
            ground.add(new Vec2(i * 20, 50));
        }
        node.drawPolyline(ground, 4, Color.WHITE);

        for (int x = 0; x < 99_000; x += 9980) {
            node.setPosition(-x - 20, 0);
            frame();
            assertThat(device.drawn.stream()
                            .filter(quad -> quad.corners().get(0).y() < 30))
                    .hasSize(10 * 6);
            assertThat(ink()).isBetween(1000.0 + 800, 1000.0 + 800 + 2 * 80);
        }
        assertThat(director.getStats().quads() + director.getStats().culled()).isEqualTo(5000 * 6 + 5001 * 3);
    }

    @ParameterizedTest
    @CsvSource({"4, 1, 1", "4, 0.01, 16", "60, 1, 1", "60, 0.01, 4"})
    void aHairlineShowsWhileOnlyItsWidthIsInSight(float width, float scale, int pixelsPerPoint) {
        device.pixelsPerPoint = pixelsPerPoint;
        node.drawHairline(points(0, 20, 0, 80), false, Color.WHITE);
        node.setScale(scale, 1);
        node.setPosition(0.25f - width / 2, 0);
        frame();
        node.setHairlineWidth(width);
        frame();

        assertThat(device.drawn).anyMatch(quad -> quad.corners().stream().anyMatch(corner -> corner.x() > 0));
    }

    @Test
    void translucentLinesThatKeepClearOfThemselvesAreOneCall() {
        Color half = Color.WHITE.withAlpha(128);
        node.drawCircle(MIDDLE, 30, 4, half);
        node.drawRoundedRect(new Rect(10, 10, 60, 20), 10, 2, half);
        node.drawPolygon(points(10, 10, 90, 50, 10, 90, 40, 50), 4, half);
        node.drawPolyline(points(10, 10, 20, 85, 35, 10, 70, 60, 5, 140), 4, half);
        node.drawPolyline(Outlines.bezier(Vec2.ZERO, new Vec2(300, 50), new Vec2(0, 100), 200), 6, half);
        frame();

        assertThat(device.calls).hasSize(1);
    }

    @Test
    void aRefusedShapeLeavesNoPointsForTheNext() {
        List<Vec2> corners = points(150, 10, 190, 90, 190, 10, 150, 90);
        List<Runnable> refused = List.of(
                () -> node.drawSolidPolygon(corners, Color.WHITE),
                () -> node.drawPolyline(corners, Float.NaN, Color.WHITE),
                () -> node.drawSolidCircle(new Vec2(0, 3e38f), 3e38f, Color.WHITE));
        for (Runnable drawing : refused) {
            node.clear();
            assertRefused(drawing, "must");
            node.drawSolidRect(new Rect(10, 10, 40, 40), Color.WHITE);

            assertThat(ink()).isCloseTo(1600, withinPercentage(1));
        }
    }

    @Test
    void badShapesAreRefusedAndAddNothing() {
        assertRefused(() -> node.drawSolidPolygon(points(0, 0, 9, 9, 9, 0, 0, 9), Color.WHITE), "cross itself");
        assertRefused(() -> node.drawLine(MIDDLE, new Vec2(Float.NaN, 0), 1, Color.WHITE), "to must be finite");
        assertRefused(
                () -> node.drawCircle(MIDDLE, -3, 1, Color.WHITE), "radius must be finite and not negative, but is -3");
        assertRefused(() -> node.drawPolygon(points(0, 0, 9, 9, 9, 0), -1, Color.WHITE), "width");
        assertRefused(() -> node.drawSolidRect(new Rect(0, 0, -1, 1), Color.WHITE), "width=-1");
        assertRefused(() -> node.drawPolyline(Collections.nCopies(10_001, MIDDLE), 1, Color.WHITE), "10001");
        frame();

        assertThat(device.drawn).isEmpty();
    }

    private static void assertRefused(Runnable drawing, String cause) {
        assertThatIllegalArgumentException().isThrownBy(drawing::run).withMessageContaining(cause);
    }

    private void assertInk(Runnable drawing, double expected) {
        node.clear();
        drawing.run();
        assertThat(ink()).isCloseTo(expected, withinPercentage(1));
    }

    /** Sums area times opacity over a frame's triangles, so a part that is covered twice counts twice. */
    private double ink() {
        frame();
        double ink = 0;
        for (Quad quad : device.drawn) {
            for (int second = 1; second <= 2; second++) {
                List<Integer> triangle = List.of(0, second, second + 1);
                double alpha = triangle.stream()
                                .mapToInt(i -> quad.colors().get(i) >>> 24)
                                .sum()
                        / (3 * 255.0);
                ink += alpha * area(triangle.stream().map(quad.corners()::get).toList());
            }
        }
        return ink;
    }

    private static double area(List<Vec2> points) {
        double twice = 0;
        Vec2 last = points.get(points.size() - 1);
        for (Vec2 point : points) {
            twice += (double) last.x() * point.y() - (double) point.x() * last.y();
            last = point;
        }
        return Math.abs(twice) / 2;
    }

    private static List<Vec2> points(float... coordinates) {
        List<Vec2> points = new ArrayList<>();
        for (int i = 0; i < coordinates.length; i += 2) {
            points.add(new Vec2(coordinates[i], coordinates[i + 1]));
        }
        return points;
    }
}
