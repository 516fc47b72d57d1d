package org.copra2d.sprite;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.copra2d.math.PointSink;
import org.copra2d.math.Vec2;

/**
 * The points along curves, for a {@link DrawNode}'s lines and polygons. Each curve is made of {@code segments} straight
 * pieces, and every method throws {@link IllegalArgumentException} unless those are from 1 to 9,999.
 */
public final class Outlines {
    private Outlines() {}

    /** Returns the corners of an ellipse, going anticlockwise from {@code startRadians} above the x axis. */
    public static List<Vec2> ellipse(Vec2 center, float radiusX, float radiusY, double startRadians, int segments) {
        List<Vec2> points = new ArrayList<>();
        ellipse(center.x(), center.y(), radiusX, radiusY, startRadians, segments, (x, y) -> points.add(new Vec2(x, y)));
        return points;
    }

    /** Gives the same corners, around (x, y), to {@code sink}, and allocates nothing. */
    public static void ellipse(
            float x, float y, float radiusX, float radiusY, double startRadians, int segments, PointSink sink) {
        check(segments);
        for (int i = 0; i < segments; i++) {
            double angle = startRadians + 2 * Math.PI * ((double) i / segments);
            sink.add(x + radiusX * (float) Math.cos(angle), y + radiusY * (float) Math.sin(angle));
        }
    }

    /** Returns a quadratic Bézier curve. */
    public static List<Vec2> bezier(Vec2 from, Vec2 control, Vec2 to, int segments) {
        return along(share -> quadratic(from, control, to, (float) share), segments);
    }

    /** Returns a cubic Bézier curve. */
    public static List<Vec2> bezier(Vec2 from, Vec2 control1, Vec2 control2, Vec2 to, int segments) {
        return along(share -> cubic(from, control1, control2, to, (float) share), segments);
    }

    /**
     * Returns a cardinal spline through the points.
     *
     * @param tension 1 for straight lines, and 0 for a Catmull-Rom spline
     * @throws IllegalArgumentException also if there are no points
     */
    public static List<Vec2> spline(List<Vec2> points, float tension, int segments) {
        if (points.isEmpty()) {
            throw new IllegalArgumentException("points must have a point, but is empty");
        }
        int last = points.size() - 1;
        float pull = (1 - tension) / 6;
        return along(
                share -> {
                    int span = (int) (share * last);
                    Vec2 before = points.get(Math.max(0, span - 1));
                    Vec2 from = points.get(span);
                    Vec2 to = points.get(Math.min(last, span + 1));
                    Vec2 after = points.get(Math.min(last, span + 2));
                    Vec2 control1 = from.plus(to.minus(before).times(pull));
                    Vec2 control2 = to.minus(after.minus(from).times(pull));
                    return cubic(from, control1, control2, to, (float) (share * last - span));
                },
                segments);
    }

    private static Vec2 quadratic(Vec2 a, Vec2 b, Vec2 c, float share) {
        return a.lerp(b, share).lerp(b.lerp(c, share), share);
    }

    private static Vec2 cubic(Vec2 a, Vec2 b, Vec2 c, Vec2 d, float share) {
        return quadratic(a, b, c, share).lerp(quadratic(b, c, d, share), share);
    }

    private static void check(int segments) {
        if (segments < 1 || segments >= DrawNode.MAX_POINTS) {
            throw new IllegalArgumentException(
                    "segments must be 1 to " + (DrawNode.MAX_POINTS - 1) + ", but is " + segments);
        }
    }

    private static List<Vec2> along(DoubleFunction<Vec2> curve, int segments) {
        check(segments);
        List<Vec2> points = new ArrayList<>(segments + 1);
        for (int i = 0; i <= segments; i++) {
            points.add(curve.apply((double) i / segments));
        }
        return points;
    }
}
