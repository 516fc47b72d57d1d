package org.copra2d.scheduler;

import java.util.ArrayDeque;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * The timers of one phase of a step: those that are due, earliest first, and then those that run every step.
 *
 * <p>What is due is gathered and sorted before any callback of the step runs. Game time and real time have a queue
 * each, so that pausing or scaling the game moves no timer. The turns on game time are the main line, and cost constant
 * time each. Those on real time, and the further calls of timers that catch up, are fitted in between from a heap.
 */
final class TimerPhase {
    /** The turns that are fetched together: enough to keep the memory busy, and few enough to stay in the cache. */
    private static final int BLOCK = 64;

    final EveryStepList everyStep;

    private final TimeBase time;
    private final TimerQueue onGameTime;
    private final TimerQueue onRealTime;
    private final Queue<ExtraTurn> extraTurns = new PriorityQueue<>();
    private final Queue<ExtraTurn> spareTurns = new ArrayDeque<>();

    TimerPhase(Scheduler scheduler) {
        time = scheduler.time;
        everyStep = new EveryStepList(scheduler);
        onGameTime = new TimerQueue(scheduler, this, false);
        onRealTime = new TimerQueue(scheduler, this, true);
    }

    TimerQueue queue(boolean realTime) {
        return realTime ? onRealTime : onGameTime;
    }

    List<CallTable> tables() {
        return List.of(onGameTime, onRealTime, everyStep);
    }

    /** Fixes who runs in the step that is beginning. */
    void beginStep() {
        everyStep.beginStep(time.gameDelta());
        onGameTime.beginStep();
        onRealTime.beginStep();
        DueTimers due = onRealTime.due;
        for (int turn = 0; turn < due.size(); turn++) {
            addTurn(onRealTime, due.slot(turn), due.time(turn), due.place(turn));
        }
    }

    void addTurn(TimerQueue queue, int slot, long dueTime, long place) {
        ExtraTurn turn = spareTurns.isEmpty() ? new ExtraTurn() : spareTurns.remove();
        turn.order = time.order(dueTime, queue.realTime);
        turn.place = place;
        turn.realTime = queue.realTime;
        turn.slot = slot;
        extraTurns.add(turn);
    }

    void run() {
        int count = onGameTime.due.size();
        for (int from = 0; from < count; from += BLOCK) {
            takeTurns(from, Math.min(from + BLOCK, count));
        }
        takeExtraTurnsBefore(Long.MAX_VALUE, Long.MAX_VALUE);
        onGameTime.endStep();
        everyStep.run();
    }

    private void takeTurns(int from, int to) {
        DueTimers due = onGameTime.due;
        boolean direct = onGameTime.mayCallDirectly();
        onGameTime.prefetch(from, to);
        int turn = from;
        while (turn < to) {
            // While extra turns are waiting, they may come between any two.
            int end = extraTurns.isEmpty() ? to : turn + 1;
            if (!extraTurns.isEmpty()) {
                takeExtraTurnsBefore(time.order(due.time(turn), false), due.place(turn));
            }
            turn = direct ? onGameTime.callDirectly(turn, end) : turn;
            if (turn < end) {
                onGameTime.takeTurn(turn++);
            }
        }
    }

    private void takeExtraTurnsBefore(long order, long place) {
        while (!extraTurns.isEmpty() && extraTurns.element().compareTo(order, place) < 0) {
            ExtraTurn turn = extraTurns.remove();
            spareTurns.add(turn);
            TimerQueue queue = queue(turn.realTime);
            onGameTime.endCalls();
            queue.takeTurnOf(turn.slot);
            queue.endCalls();
        }
    }

    private static final class ExtraTurn implements Comparable<ExtraTurn> {
        long order;
        long place;
        boolean realTime;
        int slot;

        int compareTo(long otherOrder, long otherPlace) {
            return order != otherOrder ? Long.compare(order, otherOrder) : Long.compare(place, otherPlace);
        }

        @Override
        public int compareTo(ExtraTurn other) {
            return compareTo(other.order, other.place);
        }
    }
}
