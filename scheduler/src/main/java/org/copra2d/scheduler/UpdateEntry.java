package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/** An agenda's callback for every step. Its phase is also its name. */
sealed class UpdateEntry extends Entry permits FixedUpdateEntry {
    /** What orders updates. */
    record Rank(int priority, long place) {}

    private Updatable target;

    /** Null while the target is the owner, until a tool asks. */
    private @Nullable Selector callback;

    private int priority;

    /** Where it goes when it stops. It waits here for a turn in this step, which the update takes where it is. */
    @Nullable
    Rank nextRank;

    /** Without a callback, the owner's own update is called. */
    UpdateEntry(Agenda owner, @Nullable Selector callback, int priority) {
        target = targetFor(owner, callback);
        this.callback = callback;
        this.priority = priority;
    }

    /** Takes a new callback at once, and a new priority from the next step. */
    void reschedule(Agenda owner, @Nullable Selector newCallback, int newPriority) {
        endDirectCalls();
        target = targetFor(owner, newCallback);
        callback = newCallback;
        if (newPriority == (nextRank == null ? priority : nextRank.priority)) {
            return;
        }
        if (hasTurnToCome()) {
            nextRank = new Rank(newPriority, owner.nextPlace());
        } else {
            leave(owner);
            nextRank = null;
            priority = newPriority;
            place = owner.nextPlace();
            enter(owner);
        }
    }

    private static Updatable targetFor(Agenda owner, @Nullable Selector callback) {
        return callback == null ? (Updatable) owner.getOwner() : callback::call;
    }

    @Override
    public StepPhase phase() {
        return StepPhase.UPDATES;
    }

    @Override
    public Object callback() {
        if (callback == null) {
            callback = target::update;
        }
        return callback;
    }

    @Override
    public double interval() {
        return 0;
    }

    @Override
    public double remaining() {
        return Double.NaN;
    }

    @Override
    Object name() {
        return phase();
    }

    @Override
    int priority() {
        return priority;
    }

    @Override
    CallTable tableIn(Scheduler scheduler, Agenda owner) {
        return scheduler.updates;
    }

    @Override
    void onStop(long now) {
        // Unlike a timer, an update does not make up a turn that it missed.
        lastCall = 0;
        if (nextRank != null) {
            priority = nextRank.priority;
            place = nextRank.place;
            nextRank = null;
        }
    }

    @Override
    void run(Agenda owner, CallTable from) {
        float dt = takeDt(countCall(owner.now()));
        if (nextRank != null) {
            reenter(owner);
        } else if (allowsDirectCalls(owner)) {
            beginDirectCalls(target);
        }
        ((UpdateList) from).call(target, dt);
    }

    /** Returns the {@code dt} of the call that is beginning. */
    float takeDt(long sinceCall) {
        return (float) Ticks.toSeconds(sinceCall);
    }

    UpdateState state() {
        return new UpdateState(priority, turn(), nextRank, Float.NaN, 0);
    }

    final void restore(UpdateState state) {
        Agenda owner = beginChange();
        take(state);
        endChange(owner);
    }

    void take(UpdateState state) {
        take(state.turn(), owner());
        priority = state.priority();
        nextRank = state.nextRank();
    }
}
