package org.copra2d.action;

import org.jspecify.annotations.Nullable;

/**
 * The state of one part of an action during one {@link Run}. Runners form a tree, built once and used again for every
 * turn of a repeat.
 *
 * <p>A runner is a row of <em>events</em> (a tween starts or ends, a wait ends, an instant happens) with smooth change
 * between them. The time of the next event depends on earlier events alone, never on the frames, and the run shows the
 * whole tree at that time before it fires the event. That is why the result does not depend on how time is cut.
 *
 * <p>Times are ticks on the clock of the nearest {@link WarpRunner} above, or else of the run. Each clock starts at 0.
 * No method here throws: what users' code throws goes to {@link Run#fail}.
 */
abstract class Runner {
    /** The {@link #due} of a runner that has finished. */
    static final long DONE = Long.MAX_VALUE;

    /** The {@link #due} of a runner whose clock will not get as far as its next event. */
    static final long NEVER = DONE - 1;

    /** The time of the next event. */
    long due = DONE;

    /** See {@link #linkShown}. */
    @Nullable
    Runner nextShown;

    /** Goes back to the beginning, which is at {@code time}. Does not touch the target. */
    abstract void reset(long time);

    /** Deals with the next event, and sets {@link #due}. */
    abstract void fire();

    /** Puts the target as it is at {@code time}. Only a swinging easing passes one outside the present events. */
    abstract void show(double time);

    /** Tells whether the next event changes nothing, and only has a tween read the values that it starts from. */
    abstract boolean onlyReadsNext();

    /** Lets the tweens that are under way tidy up, since the run has been stopped. */
    abstract void abort();

    /**
     * Puts the runners that {@link #show} would end up in until the next event before {@code rest}, and returns the
     * first of that list. It spares a step the way down to them.
     */
    @Nullable
    Runner linkShown(@Nullable Runner rest) {
        nextShown = rest;
        return this;
    }

    /** Only what begins with its clock follows an easing back before its start; a later part waits at its own. */
    static double elapsed(long start, double time) {
        return start > 0 && time < start ? 0 : time - start;
    }
}
