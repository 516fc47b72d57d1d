package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The timers that wait for a time on one of the scheduler's two clocks. A timer keeps its slot from call to call.
 *
 * <p>A slot is either waiting in the wheel, or due in this step, or free. A timer that stops only empties its slot,
 * which stays where it is: so nothing has to be searched for, and a turn in this step is void if its slot is empty. An
 * empty slot is freed when it comes due, or together with all others when they are in the way of new timers.
 *
 * <p>A direct call only notes its time. The timer's due time and its count follow from that, and its slot goes back to
 * the wheel with all the others when the step's turns are over.
 */
final class TimerQueue extends CallTable {
    /** Going through the wheel for fewer would cost more than their slots do. */
    private static final int FEWEST_SWEPT = 256;

    /** Well inside {@link Buckets#SLOT_BITS}, with room for the empty slots and for one more growth. */
    private static final int MOST_SLOTS = 200_000_000;

    final DueTimers due = new DueTimers();
    final boolean realTime;

    private final TimerPhase phase;
    private final TimingWheel wheel = new TimingWheel(this::gather);
    private final IdPool slots = new IdPool();
    private final IntPredicate freeIfEmpty = this::freeIfEmpty;

    /** The timers that have left since empty slots were last freed together. */
    private long removed;

    // By slot.
    private long[] lastCalls = new long[0];
    private boolean[] turnsToCome = new boolean[0];

    /** Whether the slot that is taking its turn has been given a later one. */
    private boolean kept;

    @SuppressWarnings("UnusedVariable") // Storing a result keeps the compiler from dropping the reads.
    private int prefetched;

    TimerQueue(Scheduler scheduler, TimerPhase phase, boolean realTime) {
        super(scheduler, new Selector[0]);
        this.phase = phase;
        this.realTime = realTime;
    }

    @Override
    void makeRoom() {
        if (slots.isCrowded() && removed >= FEWEST_SWEPT + slots.capacity() / 3) {
            removed = 0;
            wheel.removeIf(freeIfEmpty);
        }
        if (slots.isCrowded() && slots.capacity() > MOST_SLOTS) {
            throw new IllegalStateException("over 100,000,000 timers are waiting, which is the limit");
        }
        slots.makeRoom();
        wheel.makeRoom();
        if (entries.length < slots.capacity()) {
            lastCalls = Arrays.copyOf(lastCalls, slots.capacity());
            turnsToCome = Arrays.copyOf(turnsToCome, slots.capacity());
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
        file((TimerEntry) entry);
    }

    @Override
    void remove(Entry entry) {
        super.remove(entry);
        removed++;
    }

    /** Has the timer that is taking its turn wait for its next tick. */
    void await(TimerEntry timer) {
        noteCall(timer.slot, now());
        file(timer);
        kept = true;
    }

    /** Gives the timer that is taking its turn another in this step, at a time on the scheduler's clock. */
    void callAgain(TimerEntry timer, long time) {
        phase.addTurn(this, timer.slot, time, timer.place);
        turnsToCome[timer.slot] = true;
        kept = true;
    }

    private void file(TimerEntry timer) {
        wheel.add(timer.slot, timer.dueOnSchedulersClock(now()), timer.place, timer.interval);
    }

    @Override
    boolean hasTurnToCome(Entry entry) {
        return turnsToCome[entry.slot];
    }

    @Override
    long callCounter(Entry entry) {
        TimerEntry timer = (TimerEntry) entry;
        return Math.floorDiv(timer.now() - sinceCall(timer) - timer.due, timer.interval) + 1;
    }

    @Override
    long sinceCall(Entry entry) {
        return now() - lastCalls[entry.slot];
    }

    /** Returns how long ago a timer that this step has gathered was due, for a saved game. */
    long lateness(Entry entry) {
        return now() - due.timeOfSlot(entry.slot, entries.length);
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
            wheel.advance(now());
            due.sort();
        }
    }

    private void gather(int slot, long time, long place, long interval) {
        // Ticks that have to be merged are left to the timer, and so is an interval too long for the wheel.
        if (now() - time >= interval && callbacks[slot] != null) {
            requireNonNull(entries[slot]).endDirectCalls();
        }
        turnsToCome[slot] = true;
        due.add(slot, time, place, interval);
    }

    /** Reads from the objects that these turns begin with, to have them in the cache when the turns come. */
    void prefetch(int from, int to) {
        @Nullable Object[] direct = callbacks;
        int sum = 0;
        for (int turn = from; turn < to; turn++) {
            int slot = due.slot(turn);
            Object first = direct[slot] != null ? direct[slot] : entries[slot];
            sum += first instanceof String ? 1 : 0;
        }
        prefetched = sum;
    }

    /** Makes the direct calls from a turn on, and returns the first turn that needs its timer. */
    int callDirectly(int from, int to) {
        @Nullable Selector[] direct = (Selector[]) callbacks;
        long now = now();
        for (int turn = from; turn < to; turn++) {
            int slot = due.slot(turn);
            Selector callback = direct[slot];
            if (callback == null) {
                return turn;
            }
            float dt = (float) Ticks.toSeconds(now - lastCalls[slot]);
            noteCall(slot, now);
            current = slot;
            TimerEntry.call(callback, dt, this);
        }
        return to;
    }

    private void noteCall(int slot, long now) {
        lastCalls[slot] = now;
        turnsToCome[slot] = false;
    }

    /** Has a timer take its turn itself. */
    void takeTurn(int turn) {
        due.drop(turn);
        takeTurnOf(due.slot(turn));
    }

    void takeTurnOf(int slot) {
        TimerEntry timer = (TimerEntry) entries[slot];
        kept = false;
        if (timer != null && !callEntry(timer)) {
            await(timer);
        }
        if (!kept) {
            turnsToCome[slot] = false;
            slots.free(slot);
        }
    }

    /** Sends the slots that have had a direct call back to the wheel. */
    void endStep() {
        due.repeatIn(wheel);
        endCalls();
    }
}
