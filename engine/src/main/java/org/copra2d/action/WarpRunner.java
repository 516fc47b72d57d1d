package org.copra2d.action;

/**
 * Runs a part on a clock of its own, which starts at 0 and may run fast, slow or to and fro.
 *
 * <p>Events are never undone. The inner clock is not shown past an event that has not been fired, except for those at
 * the very end: they wait for this runner's own end, so that the last tweens can overshoot and swing back.
 */
abstract class WarpRunner extends Runner {
    final Run run;

    private final Runner inner;
    private final long innerDuration;
    private final long duration;
    private long start;
    private double shown;

    WarpRunner(Run run, Runner inner, long innerDuration, long duration) {
        this.run = run;
        this.inner = inner;
        this.innerDuration = innerDuration;
        this.duration = duration;
    }

    /** Returns the inner clock's reading at {@code elapsed} ticks from the start. */
    abstract double read(double elapsed);

    /** Returns the first ticks from the start, {@code from} or later, when the inner clock shows {@code reading}. */
    abstract long whenReaches(long reading, long from);

    @Override
    final void reset(long time) {
        start = time;
        due = time;
        shown = 0;
        inner.reset(0);
        plan(0);
    }

    @Override
    final void fire() {
        long reading = inner.due;
        if (shown != (double) reading) {
            // One outer tick can span many inner ones. This counts as an event, since a setter may halt the run.
            showInner((double) reading);
        } else {
            fireInner();
            plan(reading);
        }
    }

    private void fireInner() {
        Seek seek = run.seek;
        if (seek == null) {
            inner.fire();
            return;
        }
        long horizon = seek.horizon;
        long elapsed = horizon - start;
        if (elapsed < 0) {
            seek.horizon = -1;
        } else {
            seek.horizon =
                    elapsed >= duration ? innerDuration : (long) Math.min(read((double) elapsed), Action.LONGEST);
        }
        inner.fire();
        seek.horizon = horizon;
    }

    @Override
    final void show(double time) {
        if (duration > 0) {
            double reading = read(elapsed(start, time));
            showInner(inner.due == innerDuration ? reading : Math.min(reading, (double) inner.due));
        }
    }

    @Override
    final boolean onlyReadsNext() {
        return inner.due == 0 && inner.onlyReadsNext();
    }

    @Override
    final void abort() {
        inner.abort();
    }

    private void showInner(double reading) {
        shown = reading;
        inner.show(reading);
    }

    private void plan(long reached) {
        if (inner.due == DONE) {
            due = DONE;
        } else if (inner.due != reached) {
            long elapsed = inner.due == innerDuration ? duration : whenReaches(inner.due, due - start);
            due = inner.due > Action.LONGEST || elapsed > Action.LONGEST ? NEVER : start + elapsed;
        }
    }
}
