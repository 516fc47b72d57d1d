package org.copra2d.scheduler;

/** An agenda's once-a-step callback. */
final class UpdateEntry extends Entry {
    private Selector callback;
    private int priority;

    UpdateEntry(Selector callback, int priority) {
        this.callback = callback;
        this.priority = priority;
    }

    void set(Selector newCallback, int newPriority) {
        callback = newCallback;
        priority = newPriority;
    }

    @Override
    int priority() {
        return priority;
    }

    @Override
    void arm(Agenda owner, Scheduler scheduler) {
        // Unlike a timer, an update does not make up a turn that it missed.
        lastCall = owner.now();
        scheduler.updates.add(this);
    }

    @Override
    void disarm(Agenda owner, Scheduler scheduler) {
        scheduler.updates.remove(this);
    }

    @Override
    void release() {
        // There is no handle, so nothing refers to this entry once it is off its agenda.
    }

    @Override
    void run(Agenda owner, Scheduler scheduler) {
        try {
            callback.call((float) Ticks.toSeconds(lap(owner.now())));
        } catch (Throwable thrown) {
            scheduler.faults().report(owner.owner(), "update", thrown);
        }
    }
}
