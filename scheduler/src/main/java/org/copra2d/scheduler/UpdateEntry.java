package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/** An agenda's callback for every step, or for every fixed step. */
final class UpdateEntry extends ShortcutEntry {
    private final boolean fixed;
    private Updatable target;

    /** Null while the target is the owner, until a tool asks. */
    private @Nullable Selector callback;

    private int priority;

    /** The dt of a fixed update's coming turn, if the owner's time scale has changed since that fixed step began. */
    private float promisedDt = Float.NaN;

    /** Without a callback, the owner's own update is called. */
    UpdateEntry(Agenda owner, @Nullable Selector callback, int priority, boolean fixed) {
        target = targetFor(owner, callback);
        this.callback = callback;
        this.priority = priority;
        this.fixed = fixed;
    }

    /** Takes a new callback at once, and a new priority from the next step. */
    void reschedule(Agenda owner, @Nullable Selector newCallback, int newPriority) {
        leaveShortcut();
        target = targetFor(owner, newCallback);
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

    private static Updatable targetFor(Agenda owner, @Nullable Selector callback) {
        return callback == null ? (Updatable) owner.getOwner() : callback::call;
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
        if (callback == null) {
            callback = target::update;
        }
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
    void makeRoom(Agenda owner, Scheduler scheduler) {
        roster(owner, scheduler).makeRoom();
    }

    @Override
    void arm(Agenda owner, Scheduler scheduler) {
        // Unlike a timer, an update does not make up a turn that it missed.
        lastCall = owner.now();
        promisedDt = Float.NaN;
        roster(owner, scheduler).add(this);
    }

    @Override
    void disarm(Agenda owner, Scheduler scheduler) {
        roster(owner, scheduler).remove(this);
    }

    @Override
    void retime(Agenda owner, Scheduler scheduler) {
        leaveShortcut();
        if (fixed && roster(owner, scheduler).hasTurnToCome(this)) {
            promisedDt = fixedDt(owner, scheduler);
        }
    }

    private float fixedDt(Agenda owner, Scheduler scheduler) {
        long interval = scheduler.fixedStep(owner.isRealTime()).runningInterval();
        return Float.isNaN(promisedDt) ? (float) (Ticks.toSeconds(interval) * owner.getTimeScale()) : promisedDt;
    }

    @Override
    void release() {
        // There is no handle, so nothing refers to this entry once it is off its agenda.
    }

    @Override
    void run(Agenda owner, Scheduler scheduler) {
        float dt = fixed ? fixedDt(owner, scheduler) : (float) Ticks.toSeconds(lap(owner.now()));
        promisedDt = Float.NaN;
        calls++;
        if (owner.keepsPaceWithGameTime()) {
            takeShortcut(roster(owner, scheduler), target);
        }
        try {
            target.update(dt);
        } catch (Throwable thrown) {
            report(owner, fixed, scheduler, thrown);
        }
    }

    static void report(Agenda owner, boolean fixed, Scheduler scheduler, Throwable thrown) {
        scheduler.faults().report(owner.getOwner(), fixed ? "fixedUpdate" : "update", thrown);
    }
}
