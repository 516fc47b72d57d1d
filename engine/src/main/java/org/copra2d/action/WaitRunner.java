package org.copra2d.action;

/** A part with one event, at its end, and nothing to show. */
class WaitRunner extends Runner {
    private final long duration;

    WaitRunner(long duration) {
        this.duration = duration;
    }

    /** Returns a part that takes no time and has {@code run} call {@code effect}. */
    static Runner instant(Run run, Runnable effect) {
        return new WaitRunner(0) {
            @Override
            void fire() {
                super.fire();
                run.callAfterEvent(effect);
            }
        };
    }

    @Override
    final void reset(long time) {
        due = time + duration;
    }

    @Override
    void fire() {
        due = DONE;
    }

    @Override
    final void show(double time) {}

    @Override
    final boolean onlyReadsNext() {
        return false;
    }

    @Override
    final void abort() {}
}
