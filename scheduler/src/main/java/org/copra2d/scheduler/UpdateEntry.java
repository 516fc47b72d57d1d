package org.copra2d.scheduler;

/** An agenda's callback for every step, or for every fixed step. */
final class UpdateEntry extends Entry {
    private final boolean fixed;
    private Selector callback;
    private int priority;

    UpdateEntry(Selector callback, int priority, boolean fixed) {
        this.callback = callback;
        this.priority = priority;
        this.fixed = fixed;
    }

    /** Takes a new callback at once, and a new priority from the next step. */
    void reschedule(Agenda owner, Selector newCallback, int newPriority) {
        callback = newCallback;
        if (newPriority != priority) {
            priority = newPriority;
            place = owner.nextPlace();
            Scheduler scheduler = owner.schedulerRunning(this);
            if (scheduler != null) {
                roster(owner, scheduler).add(this);
            }
        }
    }

    private Roster roster(Agenda owner, Scheduler scheduler) {
        return fixed ? scheduler.fixedStep(owner.isRealTime()).roster : scheduler.updates;
    }

    @Override
    public StepPhase phase() {
        return fixed ? StepPhase.FIXED_UPDATES : StepPhase.UPDATES;
    }

    @Override
    public Object callback() {
        return callback;
    }

    @Override
    public double interval() {
        return fixed && agenda != null ? agenda.fixedInterval() : 0;
    }

    @Override
    public double remaining() {
        return Double.NaN;
    }

    @Override
    int priority() {
        return priority;
    }

    @Override
    void arm(Agenda owner, Scheduler scheduler) {
        // Unlike a timer, an update does not make up a turn that it missed.
        lastCall = owner.now();
        roster(owner, scheduler).add(this);
    }

    @Override
    void disarm(Agenda owner, Scheduler scheduler) {
        roster(owner, scheduler).remove(this);
    }

    @Override
    void release() {
        // There is no handle, so nothing refers to this entry once it is off its agenda.
    }

    @Override
    void run(Agenda owner, Scheduler scheduler) {
        double dt = fixed
                ? Ticks.toSeconds(scheduler.fixedStep(owner.isRealTime()).runningInterval()) * owner.getTimeScale()
                : Ticks.toSeconds(lap(owner.now()));
        calls++;
        try {
            callback.call((float) dt);
        } catch (Throwable thrown) {
            scheduler.faults().report(owner.owner(), fixed ? "fixedUpdate" : "update", thrown);
        }
    }
}
