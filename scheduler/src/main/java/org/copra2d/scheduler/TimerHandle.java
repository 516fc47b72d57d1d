package org.copra2d.scheduler;

/**
 * Controls one timer. A handle is never reused, so once its timer is over it affects no other. Times are seconds in
 * the owner's time. Changing an active timer from a thread that does not own its scheduler throws
 * {@link IllegalStateException}.
 */
public sealed interface TimerHandle permits Timer {
    /** The most calls that {@link #catchUp()} makes in one step. */
    int DEFAULT_CATCH_UP_LIMIT = 1000;

    /** Stops the timer at once and lets go of its callback. Harmless if it is over. */
    void cancel();

    /** Tells whether a call is still to come. A paused timer is active; one in its last call is not. */
    boolean isActive();

    /** Stops the timer's time at once. Pauses are not counted. */
    void pause();

    /** Undoes {@link #pause()}. The timer goes on with the time that it had left, from the next step. */
    void resume();

    /**
     * Starts the present delay or interval again from now, as when a power-up is renewed, at the length that it was
     * last scheduled with. Harmless if the timer is over or runs every step.
     *
     * @return this handle
     */
    TimerHandle rewind();

    /** Tells whether the timer is active and {@link #pause()} is in force, whatever its owner is doing. */
    boolean isPaused();

    /** Returns the seconds to the next call; 0 if the timer is due, runs every step or is over. */
    double remaining();

    /** Returns how much of the present delay or interval has gone by, 0 to 1; 1 whenever {@link #remaining()} is 0. */
    double progress();

    /** Returns the number of calls made, counting one that is under way. */
    long calls();

    /** Returns the number of due times that the present or latest call stands for: above 1 if some were merged. */
    int mergedCount();

    /**
     * Chooses the default policy: ticks that fall in one step make one call, which counts as one, and later ticks keep
     * their times.
     *
     * @return this handle
     */
    TimerHandle merge();

    /**
     * Chooses one call for every tick, up to {@link #DEFAULT_CATCH_UP_LIMIT} a step.
     *
     * @return this handle
     * @see #catchUp(int)
     */
    default TimerHandle catchUp() {
        return catchUp(DEFAULT_CATCH_UP_LIMIT);
    }

    /**
     * Chooses one call for every tick, each in its due order among other timers, with the interval as {@code dt}. Ticks
     * beyond {@code limit} in one step are merged into the last call, so a timer never falls behind.
     *
     * @return this handle
     * @throws IllegalArgumentException if {@code limit} is below 1
     */
    TimerHandle catchUp(int limit);

    /**
     * Chooses to count each interval from the call before it, so that two calls are never closer than the interval.
     *
     * @return this handle
     */
    TimerHandle restartAfterCall();

    /**
     * Moves the timer to real time, with the time that it has left, from the next step. It then ignores every time
     * scale, a paused game and a paused tree. It still stops while it or its own node is paused or out of the scene.
     *
     * @return this handle
     */
    TimerHandle useRealTime();
}
