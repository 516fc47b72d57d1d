package org.copra2d.scheduler;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The slots of a {@link TimerQueue} that are due in one step. Their turns are numbered by due time and then place. */
final class DueTimers {
    private final SortedBatch batch = new SortedBatch();

    // By the batch's item. The interval is 0 once a timer has taken its turn itself.
    private int[] gathered = new int[0];
    private long[] intervals = new long[0];

    /** By turn, so that the loop of calls is short. */
    private int[] slots = new int[0];

    /** By slot, and made only in a step in which a game is saved. */
    private long @Nullable [] times;

    int size() {
        return batch.size();
    }

    int slot(int turn) {
        return slots[turn];
    }

    long time(int turn) {
        return batch.key(batch.item(turn));
    }

    long place(int turn) {
        return batch.tie(batch.item(turn));
    }

    /** Returns the due time of one of these slots, which are all below {@code capacity}. */
    long timeOfSlot(int slot, int capacity) {
        if (times == null) {
            times = new long[capacity];
            for (int item = 0; item < size(); item++) {
                times[gathered[item]] = batch.key(item);
            }
        }
        return times[slot];
    }

    void clear() {
        batch.clear();
        times = null;
    }

    void add(int slot, long time, long place, long interval) {
        int item = batch.size();
        if (item == intervals.length) {
            slots = new int[2 * item + 8];
            gathered = Arrays.copyOf(gathered, slots.length);
            intervals = Arrays.copyOf(intervals, slots.length);
        }
        gathered[item] = slot;
        intervals[item] = interval;
        batch.add(time, place);
    }

    void sort() {
        batch.sort();
        for (int turn = 0; turn < size(); turn++) {
            slots[turn] = gathered[batch.item(turn)];
        }
    }

    /** Leaves a turn out of {@link #repeatIn}. */
    void drop(int turn) {
        intervals[batch.item(turn)] = 0;
    }

    /** Has each slot wait for its next tick. */
    void repeatIn(TimingWheel wheel) {
        for (int item = 0; item < size(); item++) {
            long interval = intervals[item];
            if (interval != 0) {
                wheel.add(gathered[item], batch.key(item) + interval, batch.tie(item), interval);
            }
        }
    }
}
