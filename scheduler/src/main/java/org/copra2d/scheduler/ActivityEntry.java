package org.copra2d.scheduler;

/** A started {@link Activity}. */
final class ActivityEntry extends Entry implements ActivityHandle {
    private static final Activity RELEASED = ticks -> false;

    private Activity activity;

    /** Whether a step has taken it in since it last stopped. */
    private boolean prepared;

    ActivityEntry(Activity activity) {
        this.activity = activity;
    }

    void prepare() {
        if (!prepared) {
            prepared = true;
            Agenda owner = owner();
            try {
                activity.prepare();
            } catch (Throwable thrown) {
                owner.report("an action", thrown);
            }
        }
    }

    @Override
    public boolean isInterrupted() {
        return !prepared;
    }

    @Override
    public StepPhase phase() {
        return StepPhase.ACTIVITIES;
    }

    @Override
    public Object callback() {
        return activity.subject();
    }

    @Override
    public double interval() {
        return Double.NaN;
    }

    @Override
    public double remaining() {
        return activity.remaining();
    }

    @Override
    CallTable tableIn(Scheduler scheduler, Agenda owner) {
        return scheduler.activities;
    }

    @Override
    void onStop(long now) {
        super.onStop(now);
        prepared = false;
    }

    @Override
    void release() {
        activity = RELEASED;
    }

    /** One that is being called is owed another call, since it may not have done all that is due. */
    @Override
    public Turn getTurn() {
        if (agenda == null) {
            return new Turn(UNPLACED, 0, false);
        }
        agenda.checkThread();
        return table != null && slot == table.current ? new Turn(place, 0, true) : turn();
    }

    @Override
    public void setTurn(Turn turn) {
        if (agenda != null) {
            agenda.checkThread();
            restore(turn);
        }
    }

    @Override
    void run(Agenda owner, CallTable from) {
        long ticks = countCall(owner.now());
        if (allowsDirectCalls(owner)) {
            beginDirectCalls(activity);
        }
        ((ActivityList) from).call(activity, ticks);
    }
}
