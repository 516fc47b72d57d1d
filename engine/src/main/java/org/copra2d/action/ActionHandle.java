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
