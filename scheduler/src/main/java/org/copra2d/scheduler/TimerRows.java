package org.copra2d.scheduler;

import java.util.Arrays;

/**
 * What a step needs to know of each timer in a {@link TimerQueue}, by slot and in the scheduler's time. A timer's four
 * values lie side by side in one array, so they cost one fetch from memory.
 */
final class TimerRows {
    private static final int DUE = 0;
    private static final int PLACE = 1;
    private static final int INTERVAL = 2;
    private static final int LAST_CALL = 3;
    private static final int WIDTH = 4;

    private long[] values = new long[0];

    void growTo(int capacity) {
        values = Arrays.copyOf(values, capacity * WIDTH);
    }

    long due(int slot) {
        return values[slot * WIDTH + DUE];
    }

    long place(int slot) {
        return values[slot * WIDTH + PLACE];
    }

    /** Only for a timer that is called directly. */
    long interval(int slot) {
        return values[slot * WIDTH + INTERVAL];
    }

    /** Only for a timer that is called directly. */
    long lastCall(int slot) {
        return values[slot * WIDTH + LAST_CALL];
    }

    void set(int slot, long due, long place, long interval, long lastCall) {
        values[slot * WIDTH + PLACE] = place;
        values[slot * WIDTH + INTERVAL] = interval;
        setTimes(slot, due, lastCall);
    }

    void setTimes(int slot, long due, long lastCall) {
        values[slot * WIDTH + DUE] = due;
        values[slot * WIDTH + LAST_CALL] = lastCall;
    }
}
