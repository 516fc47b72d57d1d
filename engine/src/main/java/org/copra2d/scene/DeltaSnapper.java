package org.copra2d.scene;

/**
 * Rounds measured deltas to whole frame intervals. A display shows frames evenly even when the loop wakes unevenly, so
 * the noise in a measurement would only make motion judder.
 *
 * <p>The difference is kept, and settled a whole frame at a time once it has grown to nearly one. Game time therefore
 * stays within a frame of real time, and noise around the threshold cannot make corrections alternate.
 */
final class DeltaSnapper {
    /** A delta that is further than this from a whole number of intervals is no noise, and is left alone. */
    private static final double TOLERANCE = 0.25;

    private static final double SETTLE_AT = 0.9;

    private double owed;

    double snap(double delta, double interval) {
        double frames = Math.rint(delta / interval);
        if (frames == 0 || Math.abs(delta / interval - frames) > TOLERANCE) {
            return delta;
        }
        owed += delta - frames * interval;
        if (Math.abs(owed) >= SETTLE_AT * interval) {
            double correction = Math.signum(owed);
            frames += correction;
            owed -= correction * interval;
        }
        return frames * interval;
    }
}
