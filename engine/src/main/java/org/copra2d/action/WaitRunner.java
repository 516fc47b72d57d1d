package org.copra2d.action;

import org.jspecify.annotations.Nullable;

/** A part with one event, at its end, and nothing to show. */
class WaitRunner extends Runner {
    private final long duration;

    WaitRunner(long duration) {
        this.duration = duration;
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

    @Override
    final @Nullable Runner linkShown(@Nullable Runner rest) {
        return rest;
    }
}
