package org.copra2d.scheduler;

/** Controls one started {@link Activity}. */
public sealed interface ActivityHandle permits ActivityEntry {
    /**
     * Stops the activity at once and lets go of it. Harmless if it is over.
     *
     * @throws IllegalStateException on a thread that does not own the scheduler
     */
    void cancel();

    /** Tells whether it has neither finished nor been cancelled. A paused activity is active. */
    boolean isActive();

    /**
     * Tells an activity, from inside {@link Activity#advance}, that it has been cancelled, paused or detached since
     * the call began and must do no more in this step. That holds even if it has been resumed again.
     */
    boolean isInterrupted();

    /**
     * Returns where the activity stands, for a saved game. One that is being called counts as owed a call.
     *
     * @throws IllegalStateException on a thread that does not own the scheduler
     */
    Turn getTurn();

    /**
     * Puts the activity where a saved one stood. A call that it is owed comes first in the next step. Harmless if it is over.
     *
     * @throws IllegalStateException on a thread that does not own the scheduler
     */
    void setTurn(Turn turn);
}
