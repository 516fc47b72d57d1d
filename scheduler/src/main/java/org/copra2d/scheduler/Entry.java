package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * Something on an agenda: a timer, an update or an activity.
 *
 * <p>An entry is <em>running</em> while it is in a {@link CallTable}, and its times are then readings of its clock. One
 * that is paused or detached is <em>stopped</em>: it costs a step nothing, and its times count from the moment at which
 * it stopped. So most changes are made by having it {@link #leave} the scheduler and {@link #enter} it again.
 */
abstract sealed class Entry implements Scheduled permits ActivityEntry, TimerEntry, UpdateEntry {
    static final int NOWHERE = -1;
    static final long UNPLACED = 0;

    /** Null once the entry is over. */
    @Nullable
    Agenda agenda;

    /** The links of the agenda's {@link EntryList}. */
    @Nullable
    Entry previous;

    @Nullable
    Entry next;

    /** Null while the entry is stopped. */
    @Nullable
    CallTable table;

    /** Its index in that table, or among the scheduler's {@link StoppedEntries}. */
    int slot = NOWHERE;

    /** Breaks ties, lowest first. Given out by the scheduler when it first meets the entry. */
    long place = UNPLACED;

    /** The time of the previous call, or of the start. Stale during direct calls, as {@link #calls} is. */
    long lastCall;

    long calls;

    /** Whether it was {@linkplain #restore restored} with a call that it has not had yet. */
    boolean owed;

    /** Whether this one timer goes by real time, whatever its agenda does. */
    boolean realTime;

    private boolean direct;

    /** Returns where the entry belongs while it runs. */
    abstract CallTable tableIn(Scheduler scheduler, Agenda owner);

    /** Takes the entry's turn, and reports what the callback throws. */
    abstract void run(Agenda owner, CallTable from);

    /** Lets go of the user's objects, since a handle may outlive them. */
    void release() {}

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
    public final long calls() {
        return direct ? calls + table().callCounter(this) : calls;
    }

    @Override
    public boolean isPaused() {
        return false;
    }

    @Override
    public final boolean isRealTime() {
        return realTime;
    }

    /** Returns what its agenda finds it by, with {@link #receiver}, or null if only a handle knows it. */
    @Nullable
    Object name() {
        return null;
    }

    /** The other half of the name: the object whose method is called, if that is not the owner. */
    @Nullable
    Object receiver() {
        return null;
    }

    /** Receivers are compared by identity: two equal enemies are still two enemies. */
    @SuppressWarnings("ReferenceEquality")
    final boolean isNamed(Object name, @Nullable Object receiver) {
        return receiver() == receiver && name.equals(name());
    }

    int priority() {
        return 0;
    }

    final Agenda owner() {
        return requireNonNull(agenda);
    }

    final CallTable table() {
        return requireNonNull(table);
    }

    // Running and stopping

    final boolean mayRun(Agenda owner) {
        return !owner.isPaused() && (realTime || !owner.isHeld()) && !isPaused();
    }

    /** Allocates what {@link #enter} needs, so that a lack of memory shows before anything has been changed. */
    final void makeRoom(Scheduler scheduler, Agenda owner) {
        if (mayRun(owner)) {
            tableIn(scheduler, owner).makeRoom();
        } else {
            scheduler.stopped.makeRoom();
        }
    }

    /** Makes the entry known to its agenda's scheduler, if there is one. If it may run, it does from the next step. */
    final void enter(Agenda owner) {
        Scheduler scheduler = owner.soundScheduler();
        if (scheduler == null) {
            return;
        }
        if (!mayRun(owner)) {
            scheduler.stopped.add(this);
            return;
        }
        table = tableIn(scheduler, owner);
        onStart(now());
        table.add(this);
        if (owed) {
            scheduler.expectOwedCalls();
        }
        if (followsRealTime(owner)) {
            scheduler.time.useRealTime();
        }
    }

    /** Stops the entry at once, and has the scheduler forget it. */
    final void leave(Agenda owner) {
        Scheduler scheduler = owner.soundScheduler();
        if (scheduler != null && table != null) {
            endDirectCalls();
            table.remove(this);
            onStop(now());
            owed = false;
        } else if (scheduler != null) {
            scheduler.stopped.remove(this);
        }
        table = null;
        slot = NOWHERE;
        direct = false;
    }

    /** Moves the entry to where it now belongs. It loses a turn that it has in this step. */
    final void reenter(Agenda owner) {
        leave(owner);
        enter(owner);
    }

    /** Stops an active entry, so that until {@link #endChange} its times count from now. */
    final Agenda beginChange() {
        Agenda owner = owner();
        owner.beginChange();
        leave(owner);
        return owner;
    }

    final void endChange(Agenda owner) {
        enter(owner);
        owner.endChange();
    }

    void onStart(long now) {
        shift(now);
    }

    void onStop(long now) {
        shift(-now);
    }

    /** Follows a change in the time scale of its running agenda. A turn in the present step is kept. */
    void onTimeScale(Agenda owner, double oldScale) {
        endDirectCalls();
    }

    // Time

    /** Returns the reading of the entry's clock. */
    final long now() {
        if (table == null) {
            return 0;
        }
        return realTime ? table.scheduler.time.now(true) : owner().now();
    }

    /** Tells whether the entry's clock follows the scheduler's real time, and not its game time. */
    final boolean followsRealTime(Agenda owner) {
        return realTime || owner.isRealTime();
    }

    /** Adds to all the times that the entry keeps. */
    void shift(long ticks) {
        lastCall += ticks;
    }

    /** Counts a call, and returns the ticks since the previous one. */
    final long countCall(long now) {
        long ticks = now - lastCall;
        lastCall = now;
        calls++;
        return ticks;
    }

    final long sinceCall() {
        return direct ? table().sinceCall(this) : now() - lastCall;
    }

    boolean hasTurnToCome() {
        return table != null && (owed || (!table.scheduler.isMakingOwedCalls() && table.hasTurnToCome(this)));
    }

    // Direct calls, which CallTable explains

    final boolean isDirect() {
        return direct;
    }

    /** Tells whether a table could work out the entry's calls from game time alone. */
    final boolean allowsDirectCalls(Agenda owner) {
        return !realTime && owner.matchesGameTime() && table().mayCallDirectly();
    }

    /** For the entry's own turn, once it has counted the call. */
    final void beginDirectCalls(Object callback) {
        direct = true;
        table().callbacks[slot] = callback;
        calls -= table().callCounter(this);
    }

    /** Brings the entry's fields up to date, as if every call had gone through it. */
    void endDirectCalls() {
        if (direct) {
            calls = calls();
            lastCall = now() - sinceCall();
            table().callbacks[slot] = null;
            direct = false;
        }
    }

    // Saving

    Turn turn() {
        return new Turn(place, sinceCall(), owed || hasTurnToCome());
    }

    /** Puts an active entry where a saved one stood. The calls that it is owed are made before the next step. */
    final void restore(Turn turn) {
        Agenda owner = beginChange();
        take(turn, owner);
        endChange(owner);
    }

    /** Only while the entry is stopped. */
    final void take(Turn turn, Agenda owner) {
        owner.reservePlaces(turn.place());
        place = turn.place() == UNPLACED ? place : turn.place();
        lastCall = -turn.sinceCall();
        owed = turn.owed();
    }
}
