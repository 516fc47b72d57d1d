package org.copra2d.scheduler;

/** The parts of a step, in the order in which they run. Later versions may add some. */
public enum StepPhase {
    FIXED_UPDATES,
    ACTIVITIES,
    UPDATES,
    TIMERS,
    SCRIPT_TIMERS,
    POSTS
}
