package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * The timers of one phase of a step: those that are due, earliest first, and then those that run every step.
 *
 * <p>What is due is given a turn, and the turns are sorted, before any callback of the step runs. A timer takes its turn
 * only if it is still gathered then. That is how it stops at once and starts in the next step, even if its slot has been
 * given to another meanwhile. A step costs O(due timers), plus O(log c) for each further call of the c timers that are
 * catching up.
 *
 * <p>A {@linkplain Timer shortcut}'s turn is a bare call. Due timers lie all over the heap, and a loop that
 * does nothing but call lets the processor wait for the memory of many at once.
 *
 * <p>Game time and real time have a queue each, so that pausing or scaling the game moves no timer. A timer's id is its
 * slot, or the slot's complement in the real-time queue.
 */
final class TimerPhase {
    /** The turns that are fetched together: about as many misses as a processor has under way at once. */
    private static final int BLOCK = 24;

    final Roster everyStep = new Roster();

    private final TimeBase time;
    private final TimerQueue onGameTime = new TimerQueue();
    private final DueCalls turns = new DueCalls();
    private final PriorityQueue<CatchUp> catchingUp = new PriorityQueue<>();
    private final Gatherer gameGatherer = new Gatherer(false);
    private final Gatherer realGatherer = new Gatherer(true);
    private @Nullable TimerQueue onRealTime;

    /** Whether this step has two clocks' times to sort. */
    private boolean mixed;

    /** The last turn whose timer left its shortcut in its own call, and its agenda, for a fault to name the owner. */
    private int leaversTurn = DueCalls.NONE;

    private @Nullable Agenda leaver;

    /** The timer that is taking its own turn, and its agenda, which it forgets in its last call. */
    private @Nullable Timer firingTimer;

    private @Nullable Agenda firing;

    @SuppressWarnings("UnusedVariable") // Storing a result keeps the compiler from dropping the reads.
    private int fetched;

    TimerPhase(TimeBase time) {
        this.time = time;
    }

    TimerQueue queue(boolean real) {
        if (!real) {
            return onGameTime;
        }
        if (onRealTime == null) {
            onRealTime = new TimerQueue();
        }
        return onRealTime;
    }

    /** Returns the agenda of the timer that is being called, or null. */
    @Nullable
    Agenda calling() {
        int turn = turns.upcoming - 1;
        if (firing != null) {
            return firing;
        }
        if (turn < 0 || turn >= turns.size()) {
            return everyStep.calling();
        }
        if (turn == leaversTurn) {
            return leaver;
        }
        return turns.dt(turn) == DueCalls.BY_TIMER ? null : onGameTime.at(turns.id(turn)).agenda;
    }

    /** Returns the timer that is being called, or null, as it may also be once that has ended. */
    @Nullable
    Entry callingEntry() {
        int turn = turns.upcoming - 1;
        if (firingTimer != null) {
            return firingTimer;
        }
        if (turn < 0 || turn >= turns.size()) {
            return everyStep.callingEntry();
        }
        return turn == leaversTurn || turns.dt(turn) == DueCalls.BY_TIMER ? null : onGameTime.at(turns.id(turn));
    }

    /** Gives a gathered timer one more turn in this step, at its next tick. */
    void again(Timer timer, CatchUp turn, boolean real) {
        turn.time = order(turn.clock.whenReaches(timer.due, time.now(real)), real);
        turn.place = timer.place;
        turn.id = real ? ~timer.slot : timer.slot;
        catchingUp.add(turn);
    }

    /** Returns the turn still to come for the tick that a shortcut had {@code ago}, or {@link DueCalls#NONE}. */
    int upcomingTurn(Timer timer, long ago) {
        return turns.findUpcoming(order(time.now(false) - ago, false), timer.place);
    }

    /**
     * Leaves a timer with a shortcut waiting for its next tick or, if it has an upcoming turn, gathered.
     *
     * @return the ticks from its previous call to that tick, or to now if it is gathered
     */
    long leaveShortcut(Timer timer, int turn) {
        int running = turns.upcoming - 1;
        if (running >= 0 && running < turns.size() && running != leaversTurn && turns.id(running) == timer.slot) {
            leaversTurn = running;
            leaver = timer.agenda;
        }
        onGameTime.forgetCallback(timer.slot);
        if (turn == DueCalls.NONE) {
            return Recurrence.sinceCall(onGameTime.wheel.dropRecurrence(timer.slot));
        }
        long dt = turns.dt(turn);
        turns.leaveToTimer(turn);
        onGameTime.wheel.expire(timer.slot);
        return dt;
    }

    /** Fixes who runs in the step that is beginning. */
    void admit() {
        everyStep.admit(time, time.gameDelta());
        turns.clear();
        mixed = onRealTime != null;
        if (!time.isGamePaused()) {
            onGameTime.wheel.advance(time.now(false), gameGatherer);
        }
        if (onRealTime != null) {
            onRealTime.wheel.advance(time.now(true), realGatherer);
        }
        turns.begin();
    }

    void run(Scheduler scheduler) {
        for (int from = 0; from < turns.size(); from += BLOCK) {
            int to = Math.min(from + BLOCK, turns.size());
            fetch(from, to);
            for (int turn = from; turn < to; turn++) {
                if (catchingUp.isEmpty() && scheduler.observer == null) {
                    turn = runShortcuts(turn, to, scheduler);
                }
                if (turn < to) {
                    take(turn, scheduler);
                }
            }
        }
        turns.upcoming = Integer.MAX_VALUE;
        leaversTurn = DueCalls.NONE;
        leaver = null;
        catchUpTo(Long.MAX_VALUE, Long.MAX_VALUE, scheduler);
        everyStep.run(scheduler);
    }

    /** Reads from the objects that these turns begin with, to have them in the cache when the turns come. */
    private void fetch(int from, int to) {
        int sum = 0;
        for (int turn = from; turn < to; turn++) {
            int id = turns.id(turn);
            Object first = id < 0 ? null : onGameTime.firstNeeded(id, turns.dt(turn) != DueCalls.BY_TIMER);
            sum += first instanceof String ? 1 : 0;
        }
        fetched = sum;
    }

    private void catchUpTo(long order, long place, Scheduler scheduler) {
        while (!catchingUp.isEmpty() && catchingUp.element().comesBefore(order, place)) {
            fire(catchingUp.remove().id, scheduler);
        }
    }

    /** Makes the calls of timers with a shortcut, and returns the first turn that is not one's. */
    private int runShortcuts(int from, int to, Scheduler scheduler) {
        int turn = from;
        for (; turn < to && turns.dt(turn) != DueCalls.BY_TIMER; turn++) {
            call(turn, scheduler);
        }
        return turn;
    }

    private void take(int turn, Scheduler scheduler) {
        catchUpTo(turns.time(turn), turns.place(turn), scheduler);
        StepObserver observer = scheduler.observer;
        if (turns.dt(turn) == DueCalls.BY_TIMER) {
            turns.upcoming = turn + 1;
            fire(turns.id(turn), scheduler);
        } else if (observer == null) {
            call(turn, scheduler);
        } else {
            observer.beforeCall(onGameTime.at(turns.id(turn)));
            call(turn, scheduler);
            observer.afterCall();
        }
    }

    private void call(int turn, Scheduler scheduler) {
        int slot = turns.id(turn);
        Selector callback = onGameTime.callbackAt(slot);
        float dt = (float) Ticks.toSeconds(turns.dt(turn));
        turns.upcoming = turn + 1;
        try {
            callback.call(dt);
        } catch (Throwable thrown) {
            Agenda owner = leaversTurn == turn ? leaver : onGameTime.at(slot).agenda;
            Timer.report(callback, requireNonNull(owner), scheduler, thrown);
        }
    }

    private void fire(int id, Scheduler scheduler) {
        Timer timer = id < 0 ? queue(true).gatheredAt(~id) : onGameTime.gatheredAt(id);
        if (timer != null) {
            StepObserver observer = scheduler.observer;
            if (observer != null) {
                observer.beforeCall(timer);
            }
            firingTimer = timer;
            firing = timer.agenda;
            timer.fire(requireNonNull(firing), scheduler, this);
            firingTimer = null;
            firing = null;
            if (observer != null) {
                observer.afterCall();
            }
        }
    }

    private long order(long dueTime, boolean real) {
        return mixed ? time.order(dueTime, real) : dueTime;
    }

    private final class Gatherer implements TimingWheel.Expiry {
        private final boolean real;

        Gatherer(boolean real) {
            this.real = real;
        }

        @Override
        public void expired(int slot, long dueTime, long place, long recurrence) {
            if (recurrence != Recurrence.NONE) {
                onGameTime.forgetCallback(slot);
                onGameTime.at(slot).fellBehind(time.now(false) - dueTime, Recurrence.sinceCall(recurrence));
            }
            turns.add(order(dueTime, real), place, real ? ~slot : slot, DueCalls.BY_TIMER);
        }

        @Override
        public void repeated(int slot, long dueTime, long place, long recurrence) {
            turns.add(order(dueTime, false), place, slot, time.now(false) - dueTime + Recurrence.sinceCall(recurrence));
        }
    }
}
