package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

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
        @Nullable Updatable[] direct = (Updatable[]) callbacks;
        float stepDt = dt;
        for (int slot = from; slot < to; slot++) {
            Updatable target = direct[slot];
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
