package org.copra2d.camera;

/**
 * A camera's motion along one axis of the world. The target drags a <em>focus</em> along by the edge of the dead zone, the
 * bounds cut that off to give the <em>goal</em>, and the camera trails the goal by a <em>lag</em> that decays.
 *
 * <p>The lag is the exact solution for a target that moves evenly within each frame, so it does not depend on the frame
 * rate.
 */
final class Track {
    /** A lag below this is none, so that the camera comes to rest and the renderer can keep its quads. */
    private static final double SETTLED = 1e-3;

    /** Half of the dead zone. */
    double slack;

    private double lowest = Double.NEGATIVE_INFINITY;
    private double highest = Double.POSITIVE_INFINITY;
    private double focus;
    private double lag;

    double position() {
        return limited(limited(focus) - lag);
    }

    void place(double position) {
        focus = position;
        lag = 0;
    }

    /** Keeps a view that reaches so far each way between two edges, or in their middle if it does not fit. */
    void limit(double low, double high, double reach) {
        boolean fits = high - low >= 2 * reach;
        lowest = fits ? low + reach : (low + high) / 2;
        highest = fits ? high - reach : lowest;
    }

    /** Follows a target that has jumped, in no time. */
    void jump(double target, double smoothing) {
        double position = position();
        drag(target);
        lag = smoothing == 0 ? 0 : limited(focus) - position;
    }

    /** Follows a target that has gone evenly from one place to another. */
    void move(double from, double to, double seconds, double smoothing) {
        jump(from, smoothing);
        if (seconds <= 0 || smoothing == 0) {
            jump(to, smoothing);
            return;
        }
        double before = limited(focus);
        drag(to);
        double travelled = limited(focus) - before;
        lag *= StrictMath.exp(-seconds / smoothing);
        if (travelled != 0) {
            // The goal keeps pace with the target from the edge of the dead zone to that of the bounds.
            double speed = (to - from) / seconds;
            double moving = travelled / speed;
            double resting = (focus - limited(focus)) / speed;
            lag -= speed * smoothing * StrictMath.expm1(-moving / smoothing) * StrictMath.exp(-resting / smoothing);
        } else if (Math.abs(lag) < SETTLED) {
            lag = 0;
        }
    }

    private void drag(double target) {
        focus = Math.max(target - slack, Math.min(target + slack, focus));
    }

    private double limited(double position) {
        return Math.max(lowest, Math.min(highest, position));
    }
}
