package org.copra2d.scheduler;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Entries that run once in every step, in a flat array ordered by priority and then place.
 *
 * <p>The array never moves while it is being run. Removing leaves a hole, in constant time. Adding goes to a list of
 * arrivals that {@link #admit} merges in before the next step: k arrivals cost O(k) if they all go last, and
 * O(n + k) otherwise.
 */
final class Roster {
    private final SortedBatch batch = new SortedBatch();
    private @Nullable Entry[] entries = new Entry[0];
    private int end;
    private int holes;
    private @Nullable Entry[] arrivals = new Entry[0];
    private int arrivalCount;

    /** The first index whose turn is still to come in this step; past the end between steps. */
    private int upcoming = Integer.MAX_VALUE;

    /** Takes the entry in before the next step. One that is already in keeps its turn in this step, and then moves. */
    void add(Entry entry) {
        if (entry.arrival == Entry.NOWHERE) {
            arrivals = withRoom(arrivals, arrivalCount + 1);
            entry.arrival = arrivalCount;
            arrivals[arrivalCount++] = entry;
        }
    }

    void remove(Entry entry) {
        vacate(entry);
        if (entry.arrival != Entry.NOWHERE) {
            Entry last = Objects.requireNonNull(arrivals[--arrivalCount]);
            arrivals[entry.arrival] = last;
            last.arrival = entry.arrival;
            arrivals[arrivalCount] = null;
            entry.arrival = Entry.NOWHERE;
        }
    }

    boolean hasTurnToCome(Entry entry) {
        return entry.slot >= upcoming;
    }

    /** Fixes who runs in the step that is beginning. */
    void admit() {
        upcoming = 0;
        if (arrivalCount == 0) {
            return;
        }
        batch.clear();
        for (int i = 0; i < arrivalCount; i++) {
            Entry entry = Objects.requireNonNull(arrivals[i]);
            vacate(entry);
            entry.arrival = Entry.NOWHERE;
            batch.add(entry.priority(), entry.place, i);
        }
        batch.sort();
        mergeArrivals();
        for (int i = 0; i < arrivalCount; i++) {
            Objects.requireNonNull(arrivals[i]).admitted();
            arrivals[i] = null;
        }
        arrivalCount = 0;
    }

    void run(Scheduler scheduler) {
        boolean all = !scheduler.time.isGamePaused();
        StepObserver observer = scheduler.observer;
        while (upcoming < end && (all || scheduler.time.isRealTimeUsed())) {
            Entry entry = entries[upcoming++];
            if (entry != null) {
                Agenda owner = Objects.requireNonNull(entry.agenda);
                if (all || entry.followsRealTime(owner)) {
                    if (observer == null) {
                        entry.run(owner, scheduler);
                    } else {
                        observer.beforeCall(entry);
                        entry.run(owner, scheduler);
                        observer.afterCall();
                    }
                }
            }
        }
        upcoming = Integer.MAX_VALUE;
    }

    /** Closes the holes once they are a quarter of the array, so that closing one costs constant time on average. */
    void sweep() {
        if (holes * 4L <= end) {
            return;
        }
        int kept = 0;
        for (int i = 0; i < end; i++) {
            Entry entry = entries[i];
            if (entry != null) {
                put(kept++, entry);
            }
        }
        Arrays.fill(entries, kept, end, null);
        end = kept;
        holes = 0;
    }

    /** Merges from the back, so that entries which come before every arrival are not touched. */
    private void mergeArrivals() {
        int read = end - 1;
        end += arrivalCount;
        entries = withRoom(entries, end);
        int write = end - 1;
        for (int i = arrivalCount - 1; i >= 0; i--) {
            Entry arriving = Objects.requireNonNull(arrivals[batch.id(i)]);
            for (; read >= 0; read--) {
                Entry entry = entries[read];
                if (entry != null) {
                    if (runsBefore(entry, arriving)) {
                        break;
                    }
                    entries[read] = null;
                    put(write--, entry);
                }
            }
            put(write--, arriving);
        }
    }

    private static boolean runsBefore(Entry a, Entry b) {
        return a.priority() != b.priority() ? a.priority() < b.priority() : a.place < b.place;
    }

    private void put(int index, Entry entry) {
        entries[index] = entry;
        entry.slot = index;
    }

    private void vacate(Entry entry) {
        if (entry.slot != Entry.NOWHERE) {
            entries[entry.slot] = null;
            entry.slot = Entry.NOWHERE;
            holes++;
        }
    }

    private static @Nullable Entry[] withRoom(@Nullable Entry[] array, int size) {
        return size <= array.length ? array : Arrays.copyOf(array, size + size / 2 + 4);
    }
}
