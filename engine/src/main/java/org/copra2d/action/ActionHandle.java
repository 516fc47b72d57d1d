package org.copra2d.action;

import java.util.function.Consumer;

/** Controls one run of an action. Once the run is over, the handle holds on to neither the node nor the action. */
public sealed interface ActionHandle permits Run {
    /** How a run stands. */
    enum State {
        /** Not over yet. A run on a paused node, or on one that is in no scene, counts as running. */
        RUNNING,
        /** Every part has run. That includes a run whose last part stopped it, as {@code removeSelf} does. */
        FINISHED,
        /** Stopped before its end, by a call or by its node's cleanup. */
        STOPPED
    }

    /**
     * Stops the run at once and leaves the node as it is, except that a blink restores its visibility. Harmless if the
     * run is over. What an {@linkplain #onEnd end callback} throws is thrown from here, once the run has stopped.
     *
     * @throws IllegalStateException on a thread that does not own the scheduler
     */
    void stop();

    /**
     * Has this run go {@code factor} times as fast from the next step on, on top of its node's time scale. Harmless if
     * the run is over.
     *
     * @throws IllegalArgumentException unless the factor is from 0 to 1,000,000
     * @throws IllegalStateException on a thread that does not own the scheduler
     */
    void setSpeed(double factor);

    /** Returns what {@link #setSpeed} set, which starts as 1. */
    double getSpeed();

    /**
     * Halts this one run at once, or lets it go on, whatever its node does. Harmless if the run is over.
     *
     * @throws IllegalStateException on a thread that does not own the scheduler
     */
    void setPaused(boolean paused);

    /** Returns what {@link #setPaused} set. */
    boolean isPaused();

    /**
     * Keeps an instant that stops, pauses or removes its node from halting those that are due at the same moment, as
     * cocos2d-x does. So {@code sequence(removeSelf(), callFunc(f))} calls {@code f}.
     */
    void keepInstantsTogether();

    /**
     * Returns the seconds of the action that have been played, which are at most its duration. Inside the run's own
     * step that is the step's end. {@link RunningActions#runFrom} gets the very same tick back from it, for the first 97
     * days; after those a double is coarser than a tick.
     */
    double getElapsed();

    /**
     * Returns one line of text from which {@link RunningActions#restore} goes on. Besides the elapsed time it has the
     * speed, the pause, the tag, the run's place among other runs, and the calls that the present step still owes.
     *
     * @throws IllegalStateException on a thread that does not own the scheduler
     */
    String save();

    /** Returns how the run stands. */
    State getState();

    /** Tells whether the run has neither finished nor been stopped. */
    default boolean isActive() {
        return getState() == State.RUNNING;
    }

    /**
     * Has {@code callback} told once how the run ended, as soon as it has; at once if it is over already. Several are
     * called in the order in which they were given. Call this on the thread that owns the node.
     *
     * @return this handle
     */
    ActionHandle onEnd(Consumer<? super State> callback);
}
