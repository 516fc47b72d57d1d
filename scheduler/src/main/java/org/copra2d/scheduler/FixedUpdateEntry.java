package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/** An agenda's callback for every fixed step. */
final class FixedUpdateEntry extends UpdateEntry {
    /** The dt of its coming turn, if the owner's time scale has changed since that fixed step began. */
    private float promisedDt = Float.NaN;

    /** The fixed steps that it was restored with, until it has told its scheduler of them. */
    private int owedSteps;

    FixedUpdateEntry(Agenda owner, @Nullable Selector callback, int priority) {
        super(owner, callback, priority);
    }

    @Override
    public StepPhase phase() {
        return StepPhase.FIXED_UPDATES;
    }

    @Override
    public double interval() {
        Scheduler scheduler = agenda == null ? null : agenda.scheduler;
        return scheduler == null ? Double.NaN : fixedStep(scheduler, owner()).getInterval();
    }

    @Override
    CallTable tableIn(Scheduler scheduler, Agenda owner) {
        return fixedStep(scheduler, owner).updates;
    }

    @Override
    void onStart(long now) {
        super.onStart(now);
        fixedStep().owe(owedSteps);
        owedSteps = 0;
    }

    @Override
    void onStop(long now) {
        super.onStop(now);
        promisedDt = Float.NaN;
    }

    @Override
    void onTimeScale(Agenda owner, double oldScale) {
        super.onTimeScale(owner, oldScale);
        if (hasTurnToCome()) {
            promisedDt = dt(oldScale);
        }
    }

    @Override
    float takeDt(long sinceCall) {
        float dt = dt(owner().getTimeScale());
        promisedDt = Float.NaN;
        return dt;
    }

    @Override
    UpdateState state() {
        Turn turn = new Turn(place, 0, turn().owed());
        if (table == null) {
            return new UpdateState(priority(), turn, nextRank, promisedDt, owedSteps);
        }
        float dt = turn.owed() ? dt(owner().getTimeScale()) : Float.NaN;
        return new UpdateState(priority(), turn, nextRank, dt, fixedStep().stepsLeft());
    }

    @Override
    void take(UpdateState state) {
        super.take(state);
        promisedDt = state.promisedDt();
        owedSteps = state.stepsLeft();
    }

    private float dt(double scale) {
        return Float.isNaN(promisedDt) ? (float) (Ticks.toSeconds(fixedStep().intervalInForce()) * scale) : promisedDt;
    }

    private FixedStep fixedStep() {
        return fixedStep(table().scheduler, owner());
    }

    private static FixedStep fixedStep(Scheduler scheduler, Agenda owner) {
        return owner.isRealTime() ? scheduler.getRealTimeFixedStep() : scheduler.getFixedStep();
    }
}
