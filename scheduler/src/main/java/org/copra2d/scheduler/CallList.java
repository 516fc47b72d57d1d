package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

/**
 * Entries that run once in every step, in slots that are ordered by priority and then place.
 *
 * <p>Adding and removing take constant time, and move nothing that a step is going through: a new entry waits behind
 * the ordered slots, and one that is removed leaves a hole. {@link ListOrder} tidies up between steps.
 */
abstract sealed class CallList extends CallTable permits ActivityList, EveryStepList, UpdateList {
    /** The time that a direct call is given in this step. */
    long ticks;

    float dt;

    /** The slots below this are in order and may have holes. From here to {@link #size} are the new entries. */
    int ordered;

    int size;

    private final ListOrder order = new ListOrder(this);

    /** Whether the list has begun a step and not finished it. */
    private boolean inStep;

    /** The steps in which game time ran. */
    private long gameSteps;

    CallList(Scheduler scheduler, Object[] noCallbacks) {
        super(scheduler, noCallbacks);
    }

    /**
     * Makes the direct calls from a slot on, and returns the first slot that has none. Each list has a loop of its own,
     * since the shorter that is, the more callbacks the processor fetches at once.
     */
    abstract int callDirectly(int from, int to);

    @Override
    final void makeRoom() {
        reserve(size + 1);
    }

    final void reserve(int slots) {
        if (entries.length < slots) {
            int capacity = slots + slots / 2 + 4;
            order.growTo(capacity);
            growTo(capacity);
        }
    }

    @Override
    final void add(Entry entry) {
        makeRoom();
        entry.slot = size;
        entries[size++] = entry;
    }

    @Override
    final void remove(Entry entry) {
        super.remove(entry);
        if (entry.slot < ordered) {
            order.countHole();
        } else if (entry.slot < --size) {
            Entry last = requireNonNull(entries[size]);
            entries[size] = null;
            last.slot = entry.slot;
            entries[last.slot] = last;
        }
    }

    @Override
    final boolean hasTurnToCome(Entry entry) {
        return inStep && entry.slot > current && entry.slot < ordered && timeMovesFor(entry);
    }

    @Override
    final long callCounter(Entry entry) {
        return awaitsDirectCall(entry) ? gameSteps - 1 : gameSteps;
    }

    @Override
    final long sinceCall(Entry entry) {
        return awaitsDirectCall(entry) ? ticks : 0;
    }

    /** Fixes who runs in the step that is beginning, and how much game time it stands for. */
    void beginStep(long stepTicks) {
        ticks = stepTicks;
        dt = (float) Ticks.toSeconds(stepTicks);
        gameSteps += scheduler.time.isGamePaused() || scheduler.isMakingOwedCalls() ? 0 : 1;
        order.update();
        inStep = true;
    }

    /** Makes the calls of the step. */
    final void run() {
        boolean direct = mayCallDirectly();
        int end = scheduler.time.isGamePaused() && !scheduler.time.isRealTimeUsed() ? 0 : ordered;
        for (int slot = 0; slot < end; slot++) {
            if (direct && callbacks[slot] != null) {
                slot = callDirectly(slot, end);
            }
            Entry entry = slot < end ? entries[slot] : null;
            if (entry != null && timeMovesFor(entry)) {
                callEntry(entry);
            }
        }
        inStep = false;
        endCalls();
    }

    private boolean awaitsDirectCall(Entry entry) {
        return !scheduler.time.isGamePaused() && entry.hasTurnToCome();
    }

    private boolean timeMovesFor(Entry entry) {
        return !scheduler.time.isGamePaused() || entry.followsRealTime(entry.owner());
    }
}
