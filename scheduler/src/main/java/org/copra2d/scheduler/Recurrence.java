package org.copra2d.scheduler;

/**
 * All that the wheel needs to repeat a {@linkplain Timer timer with a shortcut} by itself, packed in a long: the
 * interval, and the lag, which is how long after its tick the previous call came.
 */
final class Recurrence {
    /** The recurrence of a timer that has no shortcut. */
    static final long NONE = 0;

    /** That allows a lag of 0.38 s and an interval of 97 s. Longer timers are called too seldom to matter. */
    private static final int LAG_BITS = 28;

    private Recurrence() {}

    /** Returns {@link #NONE} if the values do not fit, or if the lag is so long that ticks have to be merged. */
    static long of(long interval, long lag) {
        boolean fits = interval >>> (Long.SIZE - LAG_BITS) == 0 && lag >>> LAG_BITS == 0;
        return fits && lag < interval ? interval << LAG_BITS | lag : NONE;
    }

    static long interval(long recurrence) {
        return recurrence >>> LAG_BITS;
    }

    /** Returns the ticks from the previous call to the next tick. */
    static long sinceCall(long recurrence) {
        return interval(recurrence) - (recurrence & ((1L << LAG_BITS) - 1));
    }
}
