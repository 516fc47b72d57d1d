package org.copra2d.action;

import org.jspecify.annotations.Nullable;

/** Smooth change between two events: a start, where it reads the target, and an end, where its progress is 1. */
abstract class TweenRunner extends Runner {
    final ActionTarget target;

    private final Run run;
    private final long duration;
    private long start;
    private @Nullable Easing easing;
    private boolean mirrored;
    private boolean underWay;
    private boolean atEnd;

    TweenRunner(Run run, ActionTarget target, long duration) {
        this.run = run;
        this.target = target;
        this.duration = duration;
    }

    /** Takes on an easing, unless it has one already or takes no time. Returns whether it did. */
    final boolean adopt(Easing newEasing, boolean backwards) {
        if (easing != null || duration == 0) {
            return false;
        }
        easing = newEasing;
        mirrored = backwards;
        return true;
    }

    /** Reads the values to start from. */
    void begin() {}

    /** Sets the target for a progress that runs from 0 to 1, and beyond both under an easing that overshoots. */
    abstract void update(double progress);

    /** Tidies up, once for each {@link #begin}. */
    void end() {}

    /** Is exactly {@code to} at 1. */
    static double between(double from, double to, double progress) {
        return progress == 1 ? to : from + (to - from) * progress;
    }

    @Override
    final void reset(long time) {
        start = time;
        due = time;
        atEnd = false;
    }

    @Override
    final void fire() {
        if (underWay) {
            if (!atEnd) {
                apply(1);
            }
            due = DONE;
            abort();
            return;
        }
        underWay = true;
        due = start + duration;
        try {
            begin();
        } catch (Throwable thrown) {
            run.fail(thrown);
        }
    }

    @Override
    final void show(double time) {
        double elapsed = elapsed(start, time);
        if (easing != null) {
            elapsed = Ease.read(run, easing, mirrored, elapsed, duration);
        }
        // After the easing, whose fault may have stopped the run.
        if (underWay && duration > 0) {
            apply(elapsed / duration);
        }
    }

    @Override
    final boolean onlyReadsNext() {
        return !underWay && duration > 0;
    }

    @Override
    final void abort() {
        if (underWay) {
            underWay = false;
            try {
                end();
            } catch (Throwable thrown) {
                run.fail(thrown);
            }
        }
    }

    private void apply(double progress) {
        atEnd = progress == 1;
        try {
            update(progress);
        } catch (Throwable thrown) {
            run.fail(thrown);
        }
    }
}
