package org.copra2d.scheduler;

/** The updates, or the fixed updates on one clock. */
final class UpdateList extends CallList {
    /** What a fault calls the callback. */
    final String name;

    UpdateList(Scheduler scheduler, String name) {
        super(scheduler, new Updatable[0]);
        this.name = name;
    }

    @Override
    int callDirectly(int from, int to) {
        float stepDt = dt;
        for (int slot = from; slot < to; slot++) {
            // The array is read each time, since a callback may have made it grow.
            Updatable target = ((Updatable[]) callbacks)[slot];
            if (target == null) {
                return slot;
            }
            current = slot;
            call(target, stepDt);
        }
        return to;
    }

    void call(Updatable target, float seconds) {
        try {
            target.update(seconds);
        } catch (Throwable thrown) {
            report(name, thrown);
        }
    }
}
