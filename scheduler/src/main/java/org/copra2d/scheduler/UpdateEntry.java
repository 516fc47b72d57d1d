package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/** An agenda's callback for every step, or for every fixed step. Its phase is also its name. */
final class UpdateEntry extends Entry {
    private final boolean fixed;
    private Updatable target;

    /** Null while the target is the owner, until a tool asks. */
    private @Nullable Selector callback;

    private int priority;

    /** Whether its priority has changed before its turn in this step, which it takes where it is. */
    private boolean misplaced;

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
        if (newPriority != priority) {
            priority = newPriority;
            place = owner.nextPlace();
            misplaced = hasTurnToCome();
            if (!misplaced) {
                reenter(owner);
            }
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
    void onStop(long now) {
        // Unlike a timer, an update does not make up a turn that it missed.
        lastCall = 0;
        promisedDt = Float.NaN;
        misplaced = false;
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

    @Override
    Turn turn() {
        Turn turn = super.turn();
        if (!fixed || table == null) {
            return turn;
        }
        int stepsLeft = fixedStep(table.scheduler, owner()).stepsLeft();
        return new Turn(place, 0, turn.owed() + stepsLeft);
    }

    @Override
    void run(Agenda owner, CallTable from) {
        long ticks = countCall(owner.now());
        float dt = fixed ? fixedDt(owner.getTimeScale()) : (float) Ticks.toSeconds(ticks);
        promisedDt = Float.NaN;
        if (misplaced) {
            short stillOwed = owed;
            reenter(owner);
            owed = stillOwed;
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
