package org.copra2d.scheduler;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Entries that run once in every step, in a flat array ordered by priority and then place.
 *
 * <p>The array never moves while it is being run. Removing leaves a hole, in constant time. Adding goes to a list of
 * arrivals that {@link #admit} merges in before the next step. One that goes last costs O(1). One that belongs beside a
 * hole, as a resumed entry does, costs O(log n). All the others together cost one shift of the array.
 *
 * <p>Most entries get the same time. Such an entry can leave its callback beside it as a <em>shortcut</em>, which
 * is called in its place, so that a step fetches neither the entry nor its agenda from memory.
 */
sealed class Roster permits ActivityRoster {
    private final SortedBatch batch = new SortedBatch();
    private final RosterKeys keys = new RosterKeys();
    private @Nullable Entry[] entries = new Entry[0];

    /** Of the callbacks' own type, so that a step casts the array and not each of them. */
    @Nullable
    Object[] shortcuts;

    private int end;
    private int holes;
    private @Nullable Entry[] arrivals = new Entry[0];
    private @Nullable Entry[] spareArrivals = new Entry[0];
    private int arrivalCount;

    /** The first index whose turn is still to come in this step; past the end between steps. */
    int upcoming = Integer.MAX_VALUE;

    /** The steps in which game time ran, and whether the latest is one of them. */
    private long gameSteps;

    private boolean gameRuns;
    private float dt;
    long ticks;

    /** The agenda of the entry whose turn it is, if that has left, so that a fault can still name its owner. */
    private @Nullable Agenda leaver;

    private @Nullable Entry leftEntry;

    Roster() {
        this(new Updatable[0]);
    }

    Roster(Object[] noShortcuts) {
        shortcuts = noShortcuts;
    }

    /** Takes the entry in before the next step. One that is already in keeps its turn in this step, and then moves. */
    void add(Entry entry) {
        if (entry.arrival == Entry.NOWHERE) {
            makeRoom();
            entry.arrival = arrivalCount;
            arrivals[arrivalCount++] = entry;
        }
    }

    void makeRoom() {
        if (arrivalCount == arrivals.length) {
            arrivals = withRoom(arrivals, arrivalCount + 1);
        }
    }

    /** Returns the agenda of the entry whose turn it is, or null. */
    @Nullable
    Agenda calling() {
        if (upcoming == 0 || upcoming > end) {
            return null;
        }
        Entry entry = entries[upcoming - 1];
        return entry == null ? leaver : entry.agenda;
    }

    /** Returns the entry whose turn it is, unless it has left. */
    @Nullable
    Entry callingEntry() {
        return upcoming == 0 || upcoming > end ? null : entries[upcoming - 1];
    }

    /** Only during a turn. */
    final Entry callingOrLeftEntry() {
        Entry entry = callingEntry();
        return entry != null ? entry : Objects.requireNonNull(leftEntry);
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

    /** Sets or takes away the shortcut of an entry that is in, and follows game time. */
    void setShortcut(Entry entry, @Nullable Object callback) {
        shortcuts[entry.slot] = callback;
    }

    /** Returns a count that goes up by one as each turn of an entry that is in, and follows game time, begins. */
    long turnsOf(Entry entry) {
        return gameRuns && hasTurnToCome(entry) ? gameSteps - 1 : gameSteps;
    }

    /** Returns the time that a shortcut has yet to be given in this step. */
    long ticksOwedTo(Entry entry) {
        return hasTurnToCome(entry) ? ticks : 0;
    }

    /** Fixes who runs in the step that is beginning, and the {@code dt} of the shortcuts. */
    void admit(TimeBase time, long stepTicks) {
        ticks = stepTicks;
        dt = (float) Ticks.toSeconds(ticks);
        upcoming = 0;
        gameRuns = !time.isGamePaused();
        gameSteps += gameRuns ? 1 : 0;
        if (arrivalCount == 0) {
            return;
        }
        batch.clear();
        for (int i = 0; i < arrivalCount; i++) {
            Entry entry = Objects.requireNonNull(arrivals[i]);
            vacate(entry);
            entry.arrival = Entry.NOWHERE;
            batch.add(entry.priority(), entry.place);
        }
        batch.sort();
        sweep();
        reserve(end + arrivalCount);
        mergeArrivals(arrivalCount - fillHoles());
        greetArrivals();
    }

    /** This can lead to the error handler, which may add and remove entries, so the list is put aside first. */
    private void greetArrivals() {
        @Nullable Entry[] arrived = arrivals;
        int count = arrivalCount;
        arrivals = spareArrivals;
        spareArrivals = arrived;
        arrivalCount = 0;
        for (int i = 0; i < count; i++) {
            Entry entry = Objects.requireNonNull(arrived[i]);
            arrived[i] = null;
            if (entry.slot != Entry.NOWHERE) {
                entry.admitted();
            }
        }
    }

    void run(Scheduler scheduler) {
        StepObserver observer = scheduler.observer;
        int turns = gameRuns || scheduler.time.isRealTimeUsed() ? end : 0;
        for (int i = 0; i < turns; i++) {
            if (gameRuns && observer == null) {
                i = runShortcuts(i, end, scheduler);
            }
            if (i < turns) {
                runEntry(i, scheduler, observer);
            }
        }
        upcoming = Integer.MAX_VALUE;
        leaver = null;
        leftEntry = null;
    }

    /** Returns the first index without a shortcut. The shorter this loop, the more of its targets load at once. */
    int runShortcuts(int from, int to, Scheduler scheduler) {
        @Nullable Updatable[] targets = (Updatable[]) shortcuts;
        float stepDt = dt;
        for (int i = from; i < to; i++) {
            Updatable shortcut = targets[i];
            if (shortcut == null) {
                return i;
            }
            upcoming = i + 1;
            try {
                shortcut.update(stepDt);
            } catch (Throwable thrown) {
                UpdateEntry.report(Objects.requireNonNull(calling()), this != scheduler.updates, scheduler, thrown);
            }
        }
        return to;
    }

    private void runEntry(int index, Scheduler scheduler, @Nullable StepObserver observer) {
        Entry entry = entries[index];
        if (entry == null) {
            return;
        }
        Agenda owner = Objects.requireNonNull(entry.agenda);
        if (gameRuns || entry.followsRealTime(owner)) {
            if (observer != null) {
                observer.beforeCall(entry);
            }
            upcoming = index + 1;
            if (shortcuts[index] != null) {
                runShortcuts(index, index + 1, scheduler);
            } else {
                entry.run(owner, scheduler);
            }
            if (observer != null) {
                observer.afterCall();
            }
        }
    }

    /** Closes the holes once they are a quarter of the array, so that closing one costs constant time on average. */
    void sweep() {
        if (holes * 4L <= end) {
            return;
        }
        int kept = 0;
        int runStart = 0;
        for (int i = 0; i < end; i++) {
            if (entries[i] == null) {
                shift(runStart, i, kept - runStart);
                kept += i - runStart;
                runStart = i + 1;
            }
        }
        shift(runStart, end, kept - runStart);
        kept += end - runStart;
        Arrays.fill(entries, kept, end, null);
        Arrays.fill(shortcuts, kept, end, null);
        end = kept;
        holes = 0;
    }

    private void reserve(int size) {
        if (entries.length < size) {
            @Nullable Entry[] longer = withRoom(entries, size);
            shortcuts = Arrays.copyOf(shortcuts, longer.length);
            keys.setLength(longer.length);
            entries = longer;
        }
    }

    /** Puts each arrival that belongs beside a hole into it, and returns how many there were. */
    private int fillHoles() {
        int filled = 0;
        for (int i = 0; i < arrivalCount && holes > 0; i++) {
            Entry arriving = Objects.requireNonNull(arrivals[batch.item(i)]);
            int after = keys.firstAfter(arriving, end);
            int index = after > 0 && entries[after - 1] == null ? after - 1 : after;
            if (index < end && entries[index] == null) {
                put(index, arriving);
                holes--;
                filled++;
            }
        }
        return filled;
    }

    /** Merges from the back, so that entries which come before every arrival are not touched. */
    private void mergeArrivals(int count) {
        int read = end;
        int left = count;
        end += count;
        for (int i = arrivalCount - 1; left > 0; i--) {
            Entry arriving = Objects.requireNonNull(arrivals[batch.item(i)]);
            if (arriving.slot == Entry.NOWHERE) {
                int runEnd = read;
                while (read > 0 && keys.comesAfter(read - 1, arriving)) {
                    read--;
                }
                shift(read, runEnd, left--);
                shortcuts[read + left] = null;
                put(read + left, arriving);
            }
        }
    }

    /** Copies in bulk, since the garbage collector makes each single store of a reference costly. */
    private void shift(int from, int to, int by) {
        if (from == to || by == 0) {
            return;
        }
        System.arraycopy(entries, from, entries, from + by, to - from);
        System.arraycopy(shortcuts, from, shortcuts, from + by, to - from);
        keys.copy(from, from + by, to - from);
        for (int i = from + by; i < to + by; i++) {
            Entry entry = entries[i];
            if (entry != null) {
                entry.slot = i;
            }
        }
    }

    private void put(int index, Entry entry) {
        entries[index] = entry;
        keys.set(index, entry);
        entry.slot = index;
    }

    private void vacate(Entry entry) {
        if (entry.slot != Entry.NOWHERE) {
            entry.leaveShortcut();
            if (entry.slot == upcoming - 1) {
                leaver = entry.agenda;
                leftEntry = entry;
            }
            entries[entry.slot] = null;
            entry.slot = Entry.NOWHERE;
            holes++;
        }
    }

    private static @Nullable Entry[] withRoom(@Nullable Entry[] array, int size) {
        return size <= array.length ? array : Arrays.copyOf(array, size + size / 2 + 4);
    }
}
