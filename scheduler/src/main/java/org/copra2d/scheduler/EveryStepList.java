package org.copra2d.scheduler;

/** The timers of one phase whose interval is 0. */
final class EveryStepList extends CallList {
    EveryStepList(Scheduler scheduler) {
        super(scheduler, new Selector[0]);
    }

    @Override
    int callDirectly(int from, int to) {
        for (int slot = from; slot < to; slot++) {
            Selector callback = ((Selector[]) callbacks)[slot];
            if (callback == null) {
                return slot;
            }
            current = slot;
            TimerEntry.call(callback, dt, this);
        }
        return to;
    }
}
