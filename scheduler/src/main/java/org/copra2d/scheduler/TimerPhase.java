package org.copra2d.scheduler;

import java.util.Arrays;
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
 */
final class TimerPhase {
    final Roster everyStep = new Roster();

    private final TimingWheel wheel = new TimingWheel();
    private final SortedBatch due = new SortedBatch();
    private final PriorityQueue<CatchUp> catchingUp = new PriorityQueue<>();
    private final TimingWheel.Expiry gatherer = this::gather;
    private @Nullable Timer[] timers = new Timer[0];

    /** Makes a timer that is not already waiting wait for a time on the scheduler's clock. */
    void await(Timer timer, long time) {
        if (timer.slot == Entry.NOWHERE) {
            timer.slot = wheel.reserve();
            if (timer.slot == timers.length) {
                timers = Arrays.copyOf(timers, timers.length + timers.length / 2 + 8);
            }
            timers[timer.slot] = timer;
        }
        timer.gathered = false;
        wheel.add(timer.slot, time);
    }

    /** Gives a gathered timer one more turn in this step, in the order of {@code time}. */
    void again(Timer timer, CatchUp turn, long time) {
        turn.time = time;
        turn.place = timer.place;
        turn.slot = timer.slot;
        catchingUp.add(turn);
    }

    /** Takes out a timer that is waiting or gathered. Harmless for one that is neither. */
    void remove(Timer timer) {
        if (timer.slot != Entry.NOWHERE) {
            if (!timer.gathered) {
                wheel.remove(timer.slot);
            }
            wheel.free(timer.slot);
            timers[timer.slot] = null;
            timer.slot = Entry.NOWHERE;
            timer.gathered = false;
        }
    }

    /** Fixes who runs in the step that ends at {@code now}. */
    void admit(long now) {
        everyStep.admit();
        due.clear();
        wheel.advance(now, gatherer);
        due.sort();
    }

    private void gather(int slot, long time) {
        Timer timer = Objects.requireNonNull(timers[slot]);
        timer.gathered = true;
        if (timer.catchUp != null) {
            timer.catchUp.clock.copy(Objects.requireNonNull(timer.agenda).clock);
        }
        due.add(time, timer.place, slot);
    }

    void run(Scheduler scheduler) {
        for (int i = 0; i < due.size(); i++) {
            catchUpTo(due.key(i), due.tie(i), scheduler);
            fire(due.id(i), scheduler);
        }
        catchUpTo(Long.MAX_VALUE, Long.MAX_VALUE, scheduler);
        everyStep.run(scheduler);
    }

    private void catchUpTo(long time, long place, Scheduler scheduler) {
        while (!catchingUp.isEmpty() && catchingUp.element().comesBefore(time, place)) {
            fire(catchingUp.remove().slot, scheduler);
        }
    }

    private void fire(int slot, Scheduler scheduler) {
        Timer timer = timers[slot];
        if (timer != null && timer.gathered) {
            timer.fire(Objects.requireNonNull(timer.agenda), scheduler, this);
        }
    }
}
