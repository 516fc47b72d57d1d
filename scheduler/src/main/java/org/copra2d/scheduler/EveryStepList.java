package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/** The timers of one phase whose interval is 0. */
final class EveryStepList extends CallList {
    EveryStepList(Scheduler scheduler) {
        super(scheduler, new Selector[0]);
    }

    @Override
    int callDirectly(int from, int to) {
        @Nullable Selector[] direct = (Selector[]) callbacks;
        for (int slot = from; slot < to; slot++) {
            Selector callback = direct[slot];
            if (callback == null) {
                return slot;
            }
            current = slot;
            TimerEntry.call(callback, dt, this);
        }
        return to;
    }
}
