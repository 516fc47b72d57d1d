package org.copra2d.scheduler;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The timers that wait for a time on one of the scheduler's two clocks. A timer keeps its slot from call to call.
 *
 * <p>A slot is either waiting in the wheel, or due in this step, or free. A timer that stops only empties its slot,
 * which stays where it is: so nothing has to be searched for, and a turn in this step is void if its slot is empty. An
 * empty slot is freed when it comes due, or together with all others when they are in the way of new timers.
 */
final class TimerQueue extends CallTable {
    /** The slots that are due in this step, by due time and place. */
    final SortedBatch due = new SortedBatch();

    final boolean realTime;

    private final TimerPhase phase;
    private final TimerRows rows = new TimerRows();
    private final TimingWheel wheel = new TimingWheel(rows);
    private final IdPool slots = new IdPool();
    private final IntPredicate freeIfEmpty = this::freeIfEmpty;
    private int timers;

    /** Whether the timer that is taking its turn has been given another. */
    private boolean again;

    @SuppressWarnings("UnusedVariable") // Storing a result keeps the compiler from dropping the reads.
    private int prefetched;

    TimerQueue(Scheduler scheduler, TimerPhase phase, boolean realTime) {
        super(scheduler, new Selector[0]);
        this.phase = phase;
        this.realTime = realTime;
        wheel.skipTo(now());
    }

    @Override
    void makeRoom() {
        if (slots.isCrowded() && timers < slots.capacity() / 3 * 2) {
            wheel.removeIf(freeIfEmpty);
        }
        slots.makeRoom();
        if (entries.length < slots.capacity()) {
            rows.growTo(slots.capacity());
            wheel.growTo(slots.capacity());
            growTo(slots.capacity());
        }
    }

    /** The slot that is being called is spared, since it still stands for the timer that has left it. */
    private boolean freeIfEmpty(int slot) {
        boolean empty = entries[slot] == null && slot != current;
        if (empty) {
            slots.free(slot);
        }
        return empty;
    }

    @Override
    void add(Entry entry) {
        makeRoom();
        entry.slot = slots.take();
        entries[entry.slot] = entry;
        timers++;
        await((TimerEntry) entry);
    }

    @Override
    void remove(Entry entry) {
        super.remove(entry);
        timers--;
    }

    /** Has a timer that is new, or is taking its turn, wait for its next tick. */
    void await(TimerEntry timer) {
        long time = timer.dueOnSchedulersClock(now());
        rows.set(timer.slot, time, timer.place, timer.interval, now());
        wheel.add(timer.slot, time);
    }

    /** Gives a timer that is taking its turn another in this step, at a time on the scheduler's clock. */
    void callAgain(TimerEntry timer, long time) {
        phase.addTurn(this, timer.slot, time, timer.place);
        again = true;
    }

    @Override
    boolean hasTurnToCome(Entry entry) {
        return !wheel.isWaiting(entry.slot);
    }

    @Override
    long callCounter(Entry entry) {
        return Math.floorDiv(rows.due(entry.slot), rows.interval(entry.slot));
    }

    @Override
    long sinceCall(Entry entry) {
        return now() - rows.lastCall(entry.slot);
    }

    /** Returns the ticks to the next tick of a timer that is called directly. */
    long untilDue(Entry entry) {
        return rows.due(entry.slot) - now();
    }

    long now() {
        return scheduler.time.now(realTime);
    }

    /** Fixes who is due in the step that is beginning. */
    void beginStep() {
        due.clear();
        if (slots.isEmpty()) {
            wheel.skipTo(now());
        } else if (realTime || !scheduler.time.isGamePaused()) {
            wheel.advance(now(), due);
            due.sort();
        }
    }

    /** Reads from the objects that these turns begin with, to have them in the cache when the turns come. */
    void prefetch(int from, int to) {
        @Nullable Object[] direct = callbacks;
        int sum = 0;
        for (int turn = from; turn < to; turn++) {
            int slot = due.value(turn);
            Object first = direct[slot] != null ? direct[slot] : entries[slot];
            sum += first instanceof String ? 1 : 0;
        }
        prefetched = sum;
    }

    /** Makes the direct calls from a turn on, and returns the first turn that needs its timer. */
    int callDirectly(int from, int to) {
        long now = now();
        for (int turn = from; turn < to; turn++) {
            int slot = due.value(turn);
            Selector callback = ((Selector[]) callbacks)[slot];
            long next = rows.due(slot) + rows.interval(slot);
            // Ticks that have to be merged are left to the timer too.
            if (callback == null || next <= now) {
                return turn;
            }
            float dt = (float) Ticks.toSeconds(now - rows.lastCall(slot));
            rows.setTimes(slot, next, now);
            wheel.add(slot, next);
            current = slot;
            TimerEntry.call(callback, dt, this);
        }
        return to;
    }

    /** Takes the turn of a slot that is due. */
    void takeTurn(int slot) {
        Entry entry = entries[slot];
        again = false;
        if (entry == null) {
            slots.free(slot);
        } else if (!callEntry(entry)) {
            wheel.add(slot, rows.due(slot));
        } else if (!again && !wheel.isWaiting(slot)) {
            slots.free(slot);
        }
    }
}
