package org.copra2d.scheduler;

/**
 * The integer unit of time, 1/705,600,000 s. It divides a millisecond and a frame at every common rate (24, 25, 30,
 * 48, 50, 60, 72, 75, 90, 100, 120, 144, 240 and 360 Hz), so sums of those are exact.
 */
public final class Ticks {
    /** Ticks in one second. */
    public static final long PER_SECOND = 705_600_000L;

    /** The longest time that is accepted anywhere, in seconds: 100 years. */
    public static final double MAX_SECONDS = 3_155_760_000.0;

    /** The same in ticks. */
    static final long MAX = ((long) MAX_SECONDS) * PER_SECOND;

    private static final long PER_MILLISECOND = PER_SECOND / 1000;

    private Ticks() {}

    /**
     * Converts seconds to ticks. A value that is exactly a {@code float} is read as what was written: as whole
     * milliseconds if those round to it, else as the simplest fraction that does. So {@code 0.1f} equals {@code 0.1}
     * and {@code 1 / 60f} equals {@code 1 / 60.0}. A time above 0 is at least one tick.
     *
     * @param name what to call the argument in an error
     * @throws IllegalArgumentException if the time is negative, NaN or above {@link #MAX_SECONDS}
     */
    public static long of(double seconds, String name) {
        if (!(seconds >= 0 && seconds <= MAX_SECONDS)) {
            throw new IllegalArgumentException(name + " must be from 0 seconds to 100 years, but is " + seconds);
        }
        if (seconds * PER_SECOND <= 1) {
            return seconds == 0 ? 0 : 1;
        }
        float narrow = (float) seconds;
        if (narrow != seconds) {
            return Math.round(seconds * PER_SECOND);
        }
        long milliseconds = Math.round(seconds * 1000);
        if ((float) (milliseconds / 1000.0) == narrow) {
            return milliseconds * PER_MILLISECOND;
        }
        return Math.round(simplestFraction(narrow) * PER_SECOND);
    }

    /**
     * Like {@link #of}, for a time that must be above 0.
     *
     * @throws IllegalArgumentException also for 0
     */
    public static long ofPositive(double seconds, String name) {
        if (seconds == 0) {
            throw new IllegalArgumentException(name + " must be above 0, but is " + seconds);
        }
        return of(seconds, name);
    }

    /**
     * Returns the ticks that pass in one second at a time scale, which is read as a time is: {@code 0.7f} means seven
     * tenths.
     *
     * @throws IllegalArgumentException unless the scale is from 0 to {@link Scheduler#MAX_TIME_SCALE}
     */
    public static long ofScale(double scale, String name) {
        if (!(scale >= 0 && scale <= Scheduler.MAX_TIME_SCALE)) {
            throw new IllegalArgumentException(name + " must be from 0 to 1,000,000, but is " + scale);
        }
        return of(scale, name);
    }

    /** Converts ticks to seconds. */
    public static double toSeconds(long ticks) {
        return ticks / (double) PER_SECOND;
    }

    /**
     * Follows the continued fraction that the two ends of the float's rounding interval share. Only values from one
     * tick to 2^14 s get here, since whole milliseconds round to every larger float, so the ends fit in longs.
     */
    private static double simplestFraction(float value) {
        int shift = 25 - Math.getExponent(value);
        long lowTop = (long) Math.scalb((double) value + Math.nextDown(value), shift - 1);
        long highTop = (long) Math.scalb((double) value + Math.nextUp(value), shift - 1);
        long lowBottom = 1L << shift;
        long highBottom = lowBottom;
        long top = 1;
        long bottom = 0;
        long earlierTop = 0;
        long earlierBottom = 1;
        while (true) {
            long whole = lowTop / lowBottom;
            if ((whole + 1) * highBottom < highTop) {
                return (double) ((whole + 1) * top + earlierTop) / ((whole + 1) * bottom + earlierBottom);
            }
            long nextTop = whole * top + earlierTop;
            long nextBottom = whole * bottom + earlierBottom;
            earlierTop = top;
            earlierBottom = bottom;
            top = nextTop;
            bottom = nextBottom;

            // Take away the whole part and turn both ends over, which swaps them.
            long lowRest = lowTop - whole * lowBottom;
            long highRest = highTop - whole * highBottom;
            lowTop = highBottom;
            highTop = lowBottom;
            lowBottom = highRest;
            highBottom = lowRest;
        }
    }
}
