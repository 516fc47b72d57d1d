package org.copra2d.action;

import org.jspecify.annotations.Nullable;

/**
 * The part of a {@link Run} that takes its tree of {@link Runner}s from event to event.
 *
 * <p>An event costs one unit of work for each level of nesting, and spawns and easings add their own; a step does
 * {@link #MAX_WORK} units.
 */
abstract class EventLoop extends Playhead {
    static final int MAX_WORK = 5_000_000;

    /** The time of the latest event. */
    long shownAt;

    /** The instants that have happened at that time. The two say exactly how far the tree has got. */
    long instants;

    long work;

    /** Not null while the events are the past of a run that starts in the middle. */
    @Nullable
    Seek seek;

    private final int depth;
    private @Nullable Runnable effect;

    EventLoop(int depth, @Nullable Seek seek) {
        this.depth = depth;
        this.seek = seek;
    }

    /** Takes what users' code has thrown. */
    abstract void fail(Throwable thrown);

    /** Shows the tree at the time of its next event or, if that has been done, fires the event. */
    final void moveOn(Runner tree) {
        if (tree.due != shownAt) {
            showAt(tree, tree.due);
            // Not charged as an event, so that every step gets at least one event further.
            work = Math.max(work, 1);
        } else {
            work -= depth;
            tree.fire();
            callEffect();
        }
    }

    /** Goes through the past, or as much of it as the limit on work allows. */
    final void playPast(Runner tree) {
        work = MAX_WORK;
        while (seek != null && seek.covers(tree.due, shownAt, instants)) {
            if (work <= 0) {
                return;
            }
            moveOn(tree);
        }
        // Among the instants of one moment, the tree has been shown already.
        if (seek != null && tree.due != Runner.DONE && (seek.instants == Seek.ALL || seek.until != shownAt)) {
            showAt(tree, seek.until);
        }
        seek = null;
    }

    final boolean isSeeking() {
        return seek != null;
    }

    /** An instant is called once the tree has moved past it, so whatever it does finds the tree in order. */
    final void callAfterEvent(@Nullable Runnable instant) {
        instants++;
        effect = instant;
    }

    final void callEffect() {
        Runnable pending = effect;
        if (pending != null) {
            effect = null;
            try {
                pending.run();
            } catch (Throwable thrown) {
                fail(thrown);
            }
        }
    }

    final void spend(int units) {
        work -= units;
    }

    /** For a turn that takes no time and is repeated for ever. Its turns go by steps, so none further is past. */
    final void restUntilNextStep() {
        work = 0;
        instants = 0;
        seek = null;
    }

    private void showAt(Runner tree, long moment) {
        instants = moment == shownAt ? instants : 0;
        shownAt = moment;
        tree.show((double) moment);
    }
}
