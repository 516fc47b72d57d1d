package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Runs fixed updates once for each whole interval that a clock passes, however the steps cut up the time. A scheduler
 * has one for game time and one for real time, and runs them in that order before all else in a step.
 *
 * <p>A fixed update that is scheduled or resumed first runs in the next fixed step, even within one step, so that a
 * simulation does not depend on the frame rate.
 */
public final class FixedStep {
    /** The most fixed steps in one step, unless {@link #setMaxSteps} says otherwise: a quarter second's at 60 Hz. */
    public static final int DEFAULT_MAX_STEPS = 15;

    /** The most fixed steps that a saved game can be owed, so that a text cannot hang the game that loads it. */
    static final int MAX_OWED_STEPS = 100_000;

    final UpdateList updates;

    /** The ticks since the last fixed step. */
    long unspent;

    private final Scheduler scheduler;
    private final List<Consumer<FixedStep>> observers = new ArrayList<>();
    private long interval = Ticks.PER_SECOND / 60;
    private long stepInterval;
    private long runningInterval;
    private int maxSteps = DEFAULT_MAX_STEPS;
    private int stepsLeft;
    private int owedSteps;
    private long lastNow;
    private long count;
    private long dropped;

    FixedStep(Scheduler scheduler) {
        this.scheduler = scheduler;
        updates = new UpdateList(scheduler, "fixedUpdate");
    }

    /**
     * Sets the seconds between fixed steps, 1/60 at first, from the next step.
     *
     * @throws IllegalArgumentException unless it is above 0 and at most 100 years
     */
    public void setInterval(double seconds) {
        long ticks = Ticks.ofPositive(seconds, "seconds");
        scheduler.checkThread();
        interval = ticks;
    }

    /** Returns the seconds between fixed steps. */
    public double getInterval() {
        return Ticks.toSeconds(interval);
    }

    /**
     * Sets the most fixed steps that one step runs. Further ones are dropped, so that a simulation which cannot keep up
     * slows down instead of taking ever longer.
     *
     * @throws IllegalArgumentException if {@code steps} is below 1
     */
    public void setMaxSteps(int steps) {
        if (steps < 1) {
            throw new IllegalArgumentException("steps must be 1 or more, but is " + steps);
        }
        scheduler.checkThread();
        maxSteps = steps;
    }

    /** Returns the number of fixed steps so far, counting one that is under way. */
    public long getCount() {
        return count;
    }

    /** Returns the number of fixed steps that have been dropped so far. */
    public long getDroppedCount() {
        return dropped;
    }

    /** Returns how far the clock has gone from the last fixed step to the next, 0 to 1. */
    public double getProgress() {
        return Math.min(1, (double) unspent / interval);
    }

    /** Tells whether a fixed step is under way. */
    public boolean isRunning() {
        return runningInterval > 0;
    }

    /**
     * Has {@code added} called as each fixed step begins, before its updates, for a loop that hands it its input. It is
     * called after any that were added before, and for as long as the scheduler lives.
     */
    public void onStep(Consumer<FixedStep> added) {
        requireNonNull(added, "observer is null");
        scheduler.checkThread();
        observers.add(added);
    }

    long intervalInForce() {
        return isRunning() ? runningInterval : interval;
    }

    /** Returns the fixed steps that the step under way, or the one in which the game was saved, has yet to begin. */
    int stepsLeft() {
        return Math.min(MAX_OWED_STEPS, Math.max(stepsLeft, owedSteps));
    }

    /** Has {@link #makeOwedCalls} run at least so many whole fixed steps. */
    void owe(int steps) {
        if (steps > owedSteps) {
            owedSteps = steps;
            scheduler.expectOwedCalls();
        }
    }

    /** Finishes the fixed step in which a game was saved, and runs those that were still to come in that step. */
    void makeOwedCalls() {
        stepsLeft = owedSteps;
        owedSteps = 0;
        stepInterval = interval;
        runningInterval = interval;
        updates.beginStep(runningInterval);
        updates.run();
        run();
    }

    /** Works out how many fixed steps this step has. */
    void advanceTo(long now) {
        unspent += now - lastNow;
        lastNow = now;
        long due = unspent / interval;
        stepsLeft = (int) Math.min(due, maxSteps);
        unspent %= interval;
        dropped += due - stepsLeft;
        stepInterval = interval;
    }

    void run() {
        runningInterval = stepInterval;
        try {
            while (stepsLeft > 0) {
                count++;
                notifyObservers();
                stepsLeft--;
                updates.beginStep(runningInterval);
                if (scheduler.isMakingOwedCalls()) {
                    updates.forEachEntry(entry -> entry.owed = true);
                }
                updates.run();
            }
        } finally {
            runningInterval = 0;
        }
    }

    private void notifyObservers() {
        int present = observers.size();
        for (int i = 0; i < present; i++) {
            try {
                observers.get(i).accept(this);
            } catch (Throwable thrown) {
                scheduler.faults().report(scheduler, "a fixed step's observer", thrown);
            }
        }
    }
}
