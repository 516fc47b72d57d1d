package org.copra2d.scheduler;

/** A started {@link Activity}. */
final class ActivityEntry extends Entry implements ActivityHandle {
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
    void arm(Agenda owner, Scheduler scheduler) {
        scheduler.activities.add(this);
    }

    @Override
    void disarm(Agenda owner, Scheduler scheduler) {
        scheduler.activities.remove(this);
    }

    @Override
    void release() {
        activity = RELEASED;
    }

    @Override
    void run(Agenda owner, Scheduler scheduler) {
        try {
            if (!activity.advance(lap(owner.now())) && isActive()) {
                owner.remove(this);
            }
        } catch (Throwable thrown) {
            scheduler.faults().report(owner.owner(), "an action", thrown);
        }
    }
}
