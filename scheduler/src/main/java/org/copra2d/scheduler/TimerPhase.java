package org.copra2d.scheduler;

import java.util.Objects;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * The timers of one phase of a step: those that are due, earliest first, and then those that run every step.
 *
 * <p>What is due is gathered and sorted before any callback of the step runs, and a timer runs only if it is still
 * marked as gathered when its turn comes. That is how a timer stops at once and starts in the next step, even if its
 * slot has been given to another meanwhile. A step costs O(due timers), plus O(log c) for each further call of the c
 * timers that are catching up.
 *
 * <p>Game time and real time have a queue each, so that pausing or scaling the game moves no timer. A timer's id is its
 * slot, or the slot's complement in the real-time queue.
 */
final class TimerPhase {
    final Roster everyStep = new Roster();

    private final TimeBase time;
    private final TimerQueue onGameTime = new TimerQueue();
    private final SortedBatch due = new SortedBatch();
    private final PriorityQueue<CatchUp> catchingUp = new PriorityQueue<>();
    private final TimingWheel.Expiry gameGatherer = this::gather;
    private final TimingWheel.Expiry realGatherer = this::gatherReal;
    private @Nullable TimerQueue onRealTime;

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

    /** Gives a gathered timer one more turn in this step, at its next tick. */
    void again(Timer timer, CatchUp turn, boolean real) {
        turn.time = time.order(turn.clock.whenReaches(timer.due, time.now(real)), real);
        turn.place = timer.place;
        turn.id = real ? ~timer.slot : timer.slot;
        catchingUp.add(turn);
    }

    /** Fixes who runs in the step that is beginning. */
    void admit() {
        everyStep.admit();
        due.clear();
        if (!time.isGamePaused()) {
            onGameTime.advance(time.now(false), gameGatherer);
        }
        if (onRealTime != null) {
            onRealTime.advance(time.now(true), realGatherer);
        }
        due.sort();
    }

    private void gatherReal(int slot, long dueTime) {
        gather(~slot, dueTime);
    }

    private void gather(int id, long dueTime) {
        Timer timer = Objects.requireNonNull(timerAt(id));
        timer.gathered = true;
        if (timer.catchUp != null) {
            timer.catchUp.clock.copy(timer.clock(Objects.requireNonNull(timer.agenda)));
        }
        due.add(time.order(dueTime, id < 0), timer.place, id);
    }

    void run(Scheduler scheduler) {
        for (int i = 0; i < due.size(); i++) {
            catchUpTo(due.key(i), due.tie(i), scheduler);
            fire(due.id(i), scheduler);
        }
        catchUpTo(Long.MAX_VALUE, Long.MAX_VALUE, scheduler);
        everyStep.run(scheduler);
    }

    private void catchUpTo(long order, long place, Scheduler scheduler) {
        while (!catchingUp.isEmpty() && catchingUp.element().comesBefore(order, place)) {
            fire(catchingUp.remove().id, scheduler);
        }
    }

    private void fire(int id, Scheduler scheduler) {
        Timer timer = timerAt(id);
        if (timer != null && timer.gathered) {
            StepObserver observer = scheduler.observer;
            if (observer != null) {
                observer.beforeCall(timer);
            }
            timer.fire(Objects.requireNonNull(timer.agenda), scheduler, this);
            if (observer != null) {
                observer.afterCall();
            }
        }
    }

    private @Nullable Timer timerAt(int id) {
        return id < 0 ? queue(true).at(~id) : onGameTime.at(id);
    }
}
