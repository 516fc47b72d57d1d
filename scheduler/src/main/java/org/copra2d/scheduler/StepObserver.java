package org.copra2d.scheduler;

/**
 * Watches a scheduler's steps, to measure them on a clock of its own. It must not throw, and must not change what is
 * scheduled. See {@link Scheduler#setObserver}.
 */
public interface StepObserver {
    /**
     * Called as a phase begins. Moving the clock and finding the timers that are due come first in a step, and count as
     * the timers'.
     */
    void beforePhase(StepPhase phase);

    /** Called before an entry's turn, which may be its last. Posted functions are not entries. */
    void beforeCall(Scheduled entry);

    /** Called after that turn, whether or not the callback threw. */
    void afterCall();
}
