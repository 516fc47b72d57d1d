package org.copra2d.action;

/**
 * What an {@link IntervalAction} does to one target in one run. A repeat uses it again for every turn. What these
 * methods throw is reported as a timer's fault is, and the action goes on.
 */
@FunctionalInterface
public interface Motion {
    /** Reads the values to start from, at the start of each turn. It should change nothing. */
    default void start() {}

    /**
     * Puts the target as it should be at {@code progress}, which runs from 0 to 1. An easing may take it backwards and
     * outside that range. It may be called several times in a step, so set the state from it and count nothing. In a
     * turn that finishes, the last call is with exactly 1.
     */
    void update(double progress);

    /** Tidies up, once for each {@link #start}: when the turn has finished or the action is stopped. */
    default void stop() {}
}
