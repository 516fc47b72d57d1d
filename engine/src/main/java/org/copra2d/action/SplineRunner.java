package org.copra2d.action;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.copra2d.math.Vec2;

/** A move through points along a cardinal spline. Each stretch between two of them takes the same time. */
final class SplineRunner extends MoveRunner {
    /** What the points are, and which way they are passed. */
    enum Mode {
        PLACES,
        OFFSETS,
        /** Undoes {@link #OFFSETS}, with its opening leap to the first point. */
        OFFSETS_BACKWARDS
    }

    private final Mode mode;
    private final float[] xs;
    private final float[] ys;
    private final double slack;

    private SplineRunner(
            Run run, ActionTarget target, long duration, Mode mode, float[] xs, float[] ys, float tension) {
        super(run, target, duration, mode == Mode.PLACES, goal(mode, xs), goal(mode, ys));
        this.mode = mode;
        this.xs = xs;
        this.ys = ys;
        this.slack = (1 - tension) / 2.0;
    }

    static Primitive.Maker maker(Mode mode, List<Vec2> points, float tension) {
        Arguments.finite("tension", tension);
        if (requireNonNull(points, "points is null").isEmpty()) {
            throw new IllegalArgumentException("points must hold at least one point, but is empty");
        }
        float[] xs = new float[points.size()];
        float[] ys = new float[points.size()];
        int count = 0;
        for (Vec2 point : points) {
            Arguments.finitePoint(requireNonNull(point, "a point is null").x(), point.y());
            xs[count] = point.x();
            ys[count++] = point.y();
        }
        return (run, target, ticks) -> new SplineRunner(run, target, ticks, mode, xs, ys, tension);
    }

    @Override
    double offsetX(double way, double progress) {
        return offset(xs, startX, way, progress);
    }

    @Override
    double offsetY(double way, double progress) {
        return offset(ys, startY, way, progress);
    }

    private static float goal(Mode mode, float[] values) {
        float last = values[values.length - 1];
        return mode == Mode.OFFSETS_BACKWARDS ? -last : last;
    }

    private double offset(float[] values, double start, double way, double progress) {
        if (progress == 1) {
            return way;
        }
        return switch (mode) {
            case PLACES -> along(values, progress) - start;
            case OFFSETS -> along(values, progress);
            case OFFSETS_BACKWARDS -> along(values, 1 - progress) + way;
        };
    }

    /** Beyond its ends, where only an easing leads, the path goes on in a straight line. */
    private double along(float[] values, double progress) {
        int last = values.length - 1;
        int stretch = Math.max(0, Math.min(last - 1, (int) (progress * last)));
        double t = progress * last - stretch;
        double from = values[stretch];
        double to = values[Math.min(last, stretch + 1)];
        if (t < 0 || t > 1) {
            return from + (to - from) * t;
        }
        double leaving = slack * (to - values[Math.max(0, stretch - 1)]);
        double arriving = slack * (values[Math.min(last, stretch + 2)] - from);
        return from + Curve.bezier(leaving / 3, to - from - arriving / 3, to - from, t);
    }
}
