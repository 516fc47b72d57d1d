package org.copra2d.action;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.copra2d.math.Vec2;
import org.copra2d.scheduler.Ticks;

/** A move through points along a cardinal spline. Each stretch between two of them takes the same time. */
final class Spline extends Action {
    /** What the points are, and which way they are passed. */
    enum Mode {
        PLACES("cardinalSplineTo"),
        OFFSETS("cardinalSplineBy"),
        /** Undoes {@link #OFFSETS}, with its opening leap to the first point. */
        OFFSETS_BACKWARDS("reversed cardinalSplineBy");

        private final String call;

        Mode(String call) {
            this.call = call;
        }
    }

    private final Mode mode;
    private final float[] xs;
    private final float[] ys;
    private final float tension;

    private Spline(long ticks, Mode mode, float[] xs, float[] ys, float tension) {
        super(ticks);
        this.mode = mode;
        this.xs = xs;
        this.ys = ys;
        this.tension = tension;
    }

    static Action of(double duration, Mode mode, List<Vec2> points, float tension) {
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
        return new Spline(Ticks.of(duration, "duration"), mode, xs, ys, tension);
    }

    @Override
    public Action reverse() {
        return switch (mode) {
            case PLACES -> new Spline(ticks, mode, backwards(xs), backwards(ys), tension);
            case OFFSETS -> new Spline(ticks, Mode.OFFSETS_BACKWARDS, xs, ys, tension);
            case OFFSETS_BACKWARDS -> new Spline(ticks, Mode.OFFSETS, xs, ys, tension);
        };
    }

    @Override
    Runner newRunner(Run run, ActionTarget target) {
        return new MoveRunner.Curved(run, target, ticks, mode == Mode.PLACES, goal(xs), goal(ys)) {
            @Override
            double offsetX(double way, double progress) {
                return offset(xs, startX, way, progress);
            }

            @Override
            double offsetY(double way, double progress) {
                return offset(ys, startY, way, progress);
            }
        };
    }

    @Override
    void describe(StringBuilder text) {
        text.append(Arguments.call(mode.call, getDuration(), xs.length + " points", tension));
    }

    private static float[] backwards(float[] values) {
        float[] reversed = new float[values.length];
        for (int i = 0; i < values.length; i++) {
            reversed[values.length - 1 - i] = values[i];
        }
        return reversed;
    }

    private float goal(float[] values) {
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
        double slack = (1 - tension) / 2.0;
        double leaving = slack * (to - values[Math.max(0, stretch - 1)]);
        double arriving = slack * (values[Math.min(last, stretch + 2)] - from);
        return from + Curve.bezier(leaving / 3, to - from - arriving / 3, to - from, t);
    }
}
