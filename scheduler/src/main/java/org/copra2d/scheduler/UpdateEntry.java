package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/** An agenda's callback for every step, or for every fixed step. Its phase is also its name. */
final class UpdateEntry extends Entry {
    /** What orders updates. */
    record Rank(int priority, long place) {}

    private final boolean fixed;
    private Updatable target;

    /** Null while the target is the owner, until a tool asks. */
    private @Nullable Selector callback;

    private int priority;

    /** Where it goes when it stops. It waits here for a turn in this step, which the update takes where it is. */
    private @Nullable Rank nextRank;

    /** The fixed steps that it was restored with, until it has told its scheduler of them. */
    private int owedSteps;

    /** The dt of a fixed update's coming turn, if the owner's time scale has changed since that fixed step began. */
    private float promisedDt = Float.NaN;

    /** Without a callback, the owner's own update is called. */
    UpdateEntry(Agenda owner, @Nullable Selector callback, int priority, boolean fixed) {
        target = targetFor(owner, callback);
        this.callback = callback;
        this.priority = priority;
        this.fixed = fixed;
    }

    static StepPhase phase(boolean fixed) {
        return fixed ? StepPhase.FIXED_UPDATES : StepPhase.UPDATES;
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
        return phase(fixed);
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
        if (!fixed || agenda == null) {
            return 0;
        }
        Scheduler scheduler = agenda.scheduler;
        return scheduler == null ? Double.NaN : fixedStep(scheduler, agenda).getInterval();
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
        return fixed ? fixedStep(scheduler, owner).updates : scheduler.updates;
    }

    @Override
    void onStart(long now) {
        super.onStart(now);
        fixedStep(table().scheduler, owner()).owe(owedSteps);
        owedSteps = 0;
    }

    @Override
    void onStop(long now) {
        // Unlike a timer, an update does not make up a turn that it missed.
        lastCall = 0;
        promisedDt = Float.NaN;
        if (nextRank != null) {
            priority = nextRank.priority;
            place = nextRank.place;
            nextRank = null;
        }
    }

    @Override
    void onTimeScale(Agenda owner, double oldScale) {
        super.onTimeScale(owner, oldScale);
        if (fixed && hasTurnToCome()) {
            promisedDt = fixedDt(oldScale);
        }
    }

    @Override
    void release() {
        // There is no handle, so nothing refers to this entry once it is off its agenda.
    }

    UpdateState state() {
        Turn turn = turn();
        if (!fixed) {
            return new UpdateState(priority, turn, nextRank, Float.NaN, 0);
        }
        Turn timeless = new Turn(place, 0, turn.owed());
        if (table == null) {
            return new UpdateState(priority, timeless, nextRank, promisedDt, owedSteps);
        }
        float dt = turn.owed() ? fixedDt(owner().getTimeScale()) : Float.NaN;
        return new UpdateState(
                priority,
                timeless,
                nextRank,
                dt,
                fixedStep(table.scheduler, owner()).stepsLeft());
    }

    void restore(UpdateState state) {
        Agenda owner = owner();
        owner.beginChange();
        leave(owner);
        take(state.turn(), owner);
        priority = state.priority();
        nextRank = state.nextRank();
        promisedDt = state.promisedDt();
        owedSteps = state.stepsLeft();
        enter(owner);
        owner.endChange();
    }

    @Override
    void run(Agenda owner, CallTable from) {
        long ticks = countCall(owner.now());
        float dt = fixed ? fixedDt(owner.getTimeScale()) : (float) Ticks.toSeconds(ticks);
        promisedDt = Float.NaN;
        if (nextRank != null) {
            reenter(owner);
        } else if (allowsDirectCalls(owner)) {
            beginDirectCalls(target);
        }
        ((UpdateList) from).call(target, dt);
    }

    private float fixedDt(double scale) {
        long interval = fixedStep(table().scheduler, owner()).intervalInForce();
        return Float.isNaN(promisedDt) ? (float) (Ticks.toSeconds(interval) * scale) : promisedDt;
    }

    private static FixedStep fixedStep(Scheduler scheduler, Agenda owner) {
        return owner.isRealTime() ? scheduler.getRealTimeFixedStep() : scheduler.getFixedStep();
    }
}
