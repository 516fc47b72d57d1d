package org.copra2d.scheduler;

import java.util.Objects;

/** A started {@link Activity}. */
final class ActivityEntry extends ShortcutEntry implements ActivityHandle {
    private static final Activity RELEASED = ticks -> false;

    private Activity activity;

    ActivityEntry(Activity activity) {
        this.activity = activity;
    }

    @Override
    public boolean isInterrupted() {
        return slot == NOWHERE;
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
    void makeRoom(Agenda owner, Scheduler scheduler) {
        scheduler.activities.makeRoom();
    }

    @Override
    void arm(Agenda owner, Scheduler scheduler) {
        scheduler.activities.add(this);
    }

    @Override
    void disarm(Agenda owner, Scheduler scheduler) {
        scheduler.activities.remove(this);
    }

    @Override
    void retime(Agenda owner, Scheduler scheduler) {
        leaveShortcut();
    }

    @Override
    void admitted() {
        try {
            activity.prepare();
        } catch (Throwable thrown) {
            Objects.requireNonNull(agenda).report("an action", thrown);
        }
    }

    @Override
    void release() {
        activity = RELEASED;
    }

    @Override
    void run(Agenda owner, Scheduler scheduler) {
        calls++;
        long ticks = lap(owner.now());
        if (owner.keepsPaceWithGameTime()) {
            takeShortcut(scheduler.activities, activity);
        }
        try {
            if (!activity.advance(ticks) && isActive()) {
                owner.remove(this);
            }
        } catch (Throwable thrown) {
            scheduler.faults().report(owner.getOwner(), "an action", thrown);
        }
    }
}
