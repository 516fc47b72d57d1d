package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * Something on an agenda: a timer, the update or an activity.
 *
 * <p>An entry is <em>armed</em>, and known to the steps, only while it can run. One that is paused or detached is known
 * only to its agenda, so it costs a step nothing.
 */
abstract sealed class Entry implements Scheduled permits ShortcutEntry, Timer {
    static final int NOWHERE = -1;
    static final long UNPLACED = 0;

    /** Null once the entry is over. */
    @Nullable
    Agenda agenda;

    @Nullable
    Entry previous;

    @Nullable
    Entry next;

    /** Breaks ties, lowest first. Given out by the scheduler when it first meets the entry. */
    long place = UNPLACED;

    /** The agenda's time at the previous call, or at the start. */
    long lastCall;

    long calls;

    /** The index in a roster or in the wheel. */
    int slot = NOWHERE;

    /** The index among a roster's arrivals. */
    int arrival = NOWHERE;

    /** Whether this one timer goes by the agenda's real-time clock. */
    boolean realTime;

    /** Tells whether the entry has neither finished nor been cancelled. */
    public final boolean isActive() {
        return agenda != null;
    }

    /** Ends the entry. Harmless if it is over. */
    public final void cancel() {
        if (agenda != null) {
            agenda.checkThread();
            agenda.remove(this);
        }
    }

    @Override
    public final @Nullable Agenda agenda() {
        return agenda;
    }

    @Override
    public @Nullable String key() {
        return null;
    }

    @Override
    public long calls() {
        return calls;
    }

    @Override
    public boolean isPaused() {
        return false;
    }

    @Override
    public final boolean isRealTime() {
        return realTime;
    }

    /** Tells whether the entry's clock follows the scheduler's real time, and not its game time. */
    final boolean followsRealTime(Agenda owner) {
        return realTime || owner.isRealTime();
    }

    int priority() {
        return 0;
    }

    /** Allocates what {@link #arm} needs, so that a lack of memory shows before anything has been changed. */
    abstract void makeRoom(Agenda owner, Scheduler scheduler);

    /** Makes the entry run from the next step on. */
    abstract void arm(Agenda owner, Scheduler scheduler);

    /** Called when a roster has taken the entry in, before anything runs in that step. */
    void admitted() {}

    /** Takes back the entry's shortcut in a roster, if it has one. */
    void leaveShortcut() {}

    /** Stops the entry at once. Harmless if it is not armed. */
    abstract void disarm(Agenda owner, Scheduler scheduler);

    /**
     * Follows a change in the rate of a running agenda's clock, while the agenda still gives the old time scale. A turn
     * in the present step is kept.
     */
    abstract void retime(Agenda owner, Scheduler scheduler);

    /** Lets go of the user's objects, since a handle may outlive them. */
    abstract void release();

    /** Takes the entry's turn in a roster. It reports what the callback throws. */
    abstract void run(Agenda owner, Scheduler scheduler);

    /** Returns the ticks since the previous call, and starts counting again. */
    final long lap(long now) {
        long ticks = now - lastCall;
        lastCall = now;
        return ticks;
    }
}
