package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/** What few timers need. It is kept apart so that the others stay small. */
final class TimerExtras {
    /** An interval that has been asked for and is not yet in force. */
    long nextInterval = TimerState.UNCHANGED;

    /** A delay that has been asked for, and that only rewinding puts in force. */
    long nextDelay = TimerState.UNCHANGED;

    boolean restarts;

    /** The most calls in a step, or 0 unless the timer catches up. */
    int catchUpLimit;

    /** The calls so far, while the timer is catching up. */
    int callsInStep;

    /**
     * For a timer that catches up, its clock as the step began, so that a time scale which is set during the step does
     * not reorder its ticks.
     */
    @Nullable
    Clock clockInStep;

    /** For a turn that is to come in this step and is not where its due time now leads: see {@link TimerState#late}. */
    long late = TimerState.UNCHANGED;

    void endStep() {
        callsInStep = 0;
        late = TimerState.UNCHANGED;
    }
}
