package org.copra2d.action;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Takes a new {@link Run} through its past. The events happen in their order, as in one long step, so the targets end
 * exactly where the frames would have left them. Only the instants that reach beyond the targets' looks are left out.
 *
 * <p>The cost does not grow with the time: a long repeat plays some turns, and its {@link Drift} stands in for the rest.
 */
final class Seek {
    /** Stands for all the instants of a moment. */
    static final long ALL = Long.MAX_VALUE;

    /** The run's time up to which events are past. */
    final long until;

    /** How many of the instants at that very time are past. */
    final long instants;

    /** Turns that end by this time may be skipped. It is on the clock of the runner that is being fired. */
    long horizon;

    private final Set<ActionTarget> known = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<ActionTarget> targets = new ArrayList<>();

    Seek(long until, long instants, ActionTarget target) {
        this.until = until;
        this.instants = instants;
        // Instants that have to be counted cannot be skipped.
        horizon = instants == ALL ? until : until - 1;
        addTarget(target);
    }

    void addTarget(ActionTarget target) {
        if (known.add(target)) {
            targets.add(target);
        }
    }

    /** Tells whether an event is past, given the run's latest moment and the instants that it has had. */
    boolean covers(long due, long moment, long instantsSoFar) {
        return due < until || (due == until && (moment == until ? instantsSoFar : 0) < instants);
    }

    /**
     * Plays {@code played} turns, a multiple of 4, and has the targets change as in {@code skipped} more. That is an even
     * number, so a turn that toggles something needs no care. Nothing else of the run moves meanwhile, so what is
     * measured is the turn's own doing.
     */
    void skip(Run run, Runner turn, long played, long skipped) {
        long outer = horizon;
        horizon = Action.LONGEST;
        // The first half lets the targets settle: a move to a place changes them only once.
        play(run, turn, played / 2);
        List<Drift> drifts = targets.stream().map(Drift::new).toList();
        play(run, turn, played / 2);
        horizon = outer;
        for (int i = 0; i < drifts.size() && run.isSeeking(); i++) {
            try {
                drifts.get(i).goOn(2.0 * skipped / played);
            } catch (Throwable thrown) {
                run.fail(thrown);
            }
        }
    }

    private static void play(Run run, Runner turn, long times) {
        for (long i = 0; i < times && run.isSeeking(); i++) {
            turn.reset(0);
            long shownAt = 0;
            while (turn.due < Runner.NEVER && run.isSeeking()) {
                run.spend(1);
                if (turn.due != shownAt) {
                    shownAt = turn.due;
                    turn.show((double) shownAt);
                } else {
                    turn.fire();
                    run.callEffect();
                }
            }
        }
    }
}
