package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.BlendMode;
import org.copra2d.sprite.DrawNode;
import org.junit.jupiter.api.Test;

class ShapePixelsTest extends PixelTestBase {
    private static final Color HALF = Color.argb(0x80FFFFFF);

    private final DrawNode node = add(new DrawNode(), 0, 0);

    @Test
    void aSegmentHasRoundEndsAndOneEvenColour() {
        add(new DrawNode(), 0, 0).drawSegment(new Vec2(50, 30), new Vec2(130, 60), 10, Color.WHITE.withAlpha(128));
        draw();
        assertThat(ink()).isCloseTo((Math.hypot(80, 30) * 20 + Math.PI * 100) * 128 / 255, within(8.0));
        assertPixel(50, 30, 0x808080);
    }

    @Test
    void hairlinesShareAWidthThatScalingLeavesAloneAndLieAboveShapes() {
        DrawNode node = add(new DrawNode(), 0, 0);
        node.setScale(10, 5);
        node.drawHairline(List.of(new Vec2(2, 10), new Vec2(12, 10)), false, Color.WHITE);
        node.drawSolidRect(new Rect(0, 0, 20, 20), Color.BLACK);
        node.setHairlineWidth(4);
        draw();
        assertThat(ink()).isCloseTo(400, within(1.0));
    }

    @Test
    void shapesOnWholePixelsHaveHardEdges() {
        node.drawSolidRect(new Rect(10, 10, 30, 20), Color.WHITE);
        node.drawRect(new Rect(60, 10, 30, 20), 2, Color.WHITE);
        node.drawLine(new Vec2(10, 50.5f), new Vec2(60, 50.5f), 1, Color.WHITE);
        draw();

        assertThat(frame.getPixels()).containsOnly(0xFF000000, 0xFFFFFFFF);
        assertThat(ink()).isEqualTo(600 + 200 + 50);
    }

    @Test
    void aConcavePolygonLeavesItsNotchEmpty() {
        node.drawSolidPolygon(
                List.of(new Vec2(10, 10), new Vec2(10, 90), new Vec2(50, 30), new Vec2(90, 90), new Vec2(90, 10)),
                HALF);
        draw();

        assertPixel(50, 60, 0);
        assertPixel(15, 70, 0x808080);
        assertPixel(85, 70, 0x808080);
        assertThat(ink()).isCloseTo(4000 * 128 / 255.0, withinPercentage(1));
    }

    @Test
    void aFillUnderAPixelThickIsAsFaintAsItsArea() {
        assertEven(polygon(20, 20, 30.1f, 29.9f, 40, 40, 29.9f, 30.1f), 4);
        assertEven(polygon(10, 10.2f, 110, 10.2f, 110, 10.5f, 10, 10.5f), 30);
        assertEven(polygon(10.2f, 10.2f, 10.7f, 10.2f, 10.7f, 10.7f, 10.2f, 10.7f), 0.25);
        // A square with a hair on it.
        assertEven(polygon(10, 10, 30, 10, 30, 20, 130, 20, 130, 20.2f, 30, 20.2f, 30, 30, 10, 30), 420);
    }

    @Test
    void aFillThatTouchesItselfHasOneEvenColour() {
        assertEven(polygon(10, 10, 90, 10, 50, 50, 90, 90, 10, 90, 50, 50), 3200);
        assertEven(polygon(10, 10, 90, 10, 90, 90, 50, 10, 10, 90), 3200);
        // A frame, whose hole is reached along a slanting cut.
        assertEven(polygon(10, 10, 90, 10, 90, 90, 10, 90, 10, 10, 30, 30, 30, 70, 70, 70, 70, 30, 30, 30), 4800);
        assertPixel(20, 20, 0x808080);
        assertPixel(50, 50, 0);
    }

    @Test
    void aThinFillIsCutAtTheFramesEdgesAndUprightOnesTakeFewQuads() {
        assertEven(polygon(-500, 50, 900, 50, 900, 50.5f, -500, 50.5f), 100);
        assertEven(polygon(50, -500, 50.5f, -500, 50.5f, 900, 50, 900), 50);
        assertThat(director.getStats().quads()).isEqualTo(1);
    }

    private void assertEven(List<Vec2> polygon, double area) {
        node.clear();
        node.drawSolidPolygon(polygon, HALF);
        draw();

        assertThat(Arrays.stream(frame.getPixels()).filter(argb -> (argb & 255) > 129))
                .isEmpty();
        assertThat(ink()).isCloseTo(area * 128 / 255, withinPercentage(3));
    }

    private static List<Vec2> polygon(float... coordinates) {
        return IntStream.range(0, coordinates.length / 2)
                .mapToObj(i -> new Vec2(coordinates[2 * i], coordinates[2 * i + 1]))
                .toList();
    }

    @Test
    void translucentJointsAreBlendedOnce() {
        node.drawPolyline(
                List.of(new Vec2(10, 10), new Vec2(20, 85), new Vec2(35, 10), new Vec2(70, 60), new Vec2(100, 60)),
                8,
                HALF);
        node.drawCircle(new Vec2(150, 50), 35, 10, HALF);
        node.drawSolidCircle(new Vec2(150, 50), 25, HALF);
        draw();

        assertPixel(20, 85, 0x808080);
        assertPixel(70, 60, 0x808080);
        assertThat(brightest()).isBetween(127, 129);
    }

    @Test
    void aTranslucentLineIsOneEvenColourWhereItLiesOverItself() {
        assertEvenLine(() -> node.drawPolyline(polygon(10, 50, 90, 50, 90, 90, 50, 90, 50, 10), 8, HALF));
        assertThat(ink()).isCloseTo((240 * 8 - 64) * 128 / 255.0, withinPercentage(1));
        assertEvenLine(() -> node.drawPolyline(polygon(10, 50, 90, 50, 30, 50), 8, HALF));
        assertEvenLine(() -> node.drawPolyline(polygon(10, 50, 90, 50, 90, 53, 30, 53), 8, HALF));
        assertEvenLine(() -> node.drawPolygon(polygon(10, 10, 90, 90, 90, 10, 10, 90), 8, HALF));
        assertEvenLine(() -> node.drawRoundedRect(new Rect(48, 48, 60, 30), 2, 16, HALF));
        node.setHairlineWidth(3);
        assertEvenLine(() -> node.drawHairline(polygon(10, 10, 90, 90, 90, 10, 10, 90), true, HALF));
    }

    @Test
    void soIsOneThatFadesWithItsNodeOrAddsLight() {
        List<Vec2> knot = polygon(10, 10, 90, 90, 90, 10, 10, 90);
        node.setOpacity(128);
        assertEvenLine(() -> node.drawPolygon(knot, 8, Color.WHITE));
        node.setOpacity(255);
        node.setBlendMode(BlendMode.ADDITIVE);
        assertEvenLine(() -> node.drawPolygon(knot, 8, Color.rgb(0x808080)));
    }

    @Test
    void randomTranslucentLinesAreNowhereBlendedTwice() {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            List<Vec2> points = new ArrayList<>(List.of(new Vec2(100, 50)));
            for (int i = 0; i < 2 + seed % 5; i++) {
                points.add(
                        points.get(i).plus(Vec2.fromHeading(random.nextInt(360)).times(3 + random.nextInt(30))));
            }
            node.clear();
            if (seed % 2 == 0) {
                node.drawPolyline(points, 2 + random.nextInt(10), HALF);
            } else {
                node.drawPolygon(points, 2 + random.nextInt(10), HALF);
            }
            draw();

            assertThat(brightest()).as("seed %d", seed).isBetween(100, 129);
        }
    }

    /** The second frame has the quads that were kept from the first. */
    private void assertEvenLine(Runnable drawing) {
        node.clear();
        drawing.run();
        for (int i = 0; i < 2; i++) {
            draw();
            assertPixel(50, 50, 0x808080);
            assertThat(brightest()).isBetween(127, 129);
        }
    }

    private int brightest() {
        return Arrays.stream(frame.getPixels()).map(argb -> argb & 255).max().orElseThrow();
    }

    @Test
    void aScaledCirclesEdgeIsSoftForOnePixelOnly() {
        node.drawSolidCircle(new Vec2(10, 5), 4, Color.WHITE);
        node.setScale(10);
        draw();

        long soft = Arrays.stream(frame.getPixels())
                .filter(argb -> argb != 0xFF000000 && argb != 0xFFFFFFFF)
                .count();
        assertThat((double) soft).isCloseTo(2 * Math.PI * 40, withinPercentage(20));
        assertThat(ink()).isCloseTo(Math.PI * 1600, withinPercentage(2));
    }
}
