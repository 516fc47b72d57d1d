package org.copra2d.scheduler;

import java.util.Arrays;

/** The calls that one phase's timers are due in a step, by time and place, and how far the step has got with them. */
final class DueCalls {
    static final int NONE = -1;

    /** The {@link #dt} of a turn that its timer has to take itself. */
    static final long BY_TIMER = 0;

    private final SortedBatch batch = new SortedBatch();

    // By the batch's item.
    private int[] ids = new int[0];
    private long[] dts = new long[0];

    /** The first turn that is still to come; past the end between steps. */
    int upcoming = Integer.MAX_VALUE;

    int size() {
        return batch.size();
    }

    long time(int turn) {
        return batch.key(turn);
    }

    long place(int turn) {
        return batch.tie(turn);
    }

    int id(int turn) {
        return ids[batch.item(turn)];
    }

    /** Returns the ticks since the previous call of a timer with a shortcut, or {@link #BY_TIMER}. */
    long dt(int turn) {
        return dts[batch.item(turn)];
    }

    void leaveToTimer(int turn) {
        dts[batch.item(turn)] = BY_TIMER;
    }

    void clear() {
        batch.clear();
    }

    void add(long time, long place, int id, long dt) {
        int index = batch.size();
        if (index == ids.length) {
            ids = Arrays.copyOf(ids, Math.max(8, 2 * index));
            dts = Arrays.copyOf(dts, ids.length);
        }
        ids[index] = id;
        dts[index] = dt;
        batch.add(time, place);
    }

    /** Sorts the turns, and makes all of them upcoming. */
    void begin() {
        batch.sort();
        upcoming = 0;
    }

    /** Returns the upcoming turn with this time and place, or {@link #NONE}. */
    int findUpcoming(long time, long place) {
        int low = upcoming;
        int high = size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int order = time(middle) != time ? Long.compare(time(middle), time) : Long.compare(place(middle), place);
            if (order == 0) {
                return middle;
            } else if (order < 0) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return NONE;
    }
}
