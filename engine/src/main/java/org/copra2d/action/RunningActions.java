package org.copra2d.action;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.copra2d.scheduler.Agenda;
import org.jspecify.annotations.Nullable;

/**
 * The actions that one node is running. They move on the node's clock, first in every step, in the order in which they
 * were started. Finding or stopping one takes constant time, however many there are.
 *
 * <p>While the node is in a running scene, starting or stopping one on a thread that does not own the scheduler throws
 * {@link IllegalStateException}. A call that is refused changes nothing.
 */
public final class RunningActions {
    private final ActionTarget target;
    private final Agenda agenda;
    private @Nullable Run first;
    private @Nullable Run last;
    private @Nullable Map<Integer, Set<Run>> byTag;
    private BlinkRunner.@Nullable Shared blinks;
    private int count;

    /** Makes the actions of {@code target}, which move on the clock of {@code agenda}. Each node has its own already. */
    public RunningActions(ActionTarget target, Agenda agenda) {
        this.target = target;
        this.agenda = agenda;
    }

    /**
     * Starts {@code action}. Its time counts from now, and it first changes the node in the next step.
     *
     * @throws IllegalArgumentException if a part of it does not suit its target, as a flip suits only a
     *     {@link Flippable}
     */
    public ActionHandle run(Action action) {
        return start(action, null, null);
    }

    /** Starts {@code action} as {@link #run(Action)} does, under a tag that other runs may share. */
    public ActionHandle run(Action action, int tag) {
        return start(action, tag, null);
    }

    /**
     * Starts {@code action} as if it had been run {@code elapsed} seconds ago, and takes the node there at once.
     *
     * <p>The action starts from the node as it is now, so a {@code moveBy} needs the node where that move began. Past
     * tweens, places, shows and flips happen, and past calls do not; one that is due at exactly {@code elapsed} is past,
     * unless that is 0. A past {@code removeSelf} is left out too, except that the node's own removal with cleanup ends
     * the run and takes the node out in its next step. From the duration on, the run has finished.
     *
     * @throws IllegalArgumentException if {@code elapsed} is not from 0 to 100 years, or as {@link #run(Action)} does
     */
    public ActionHandle runFrom(Action action, double elapsed) {
        return start(action, null, SavedRun.at(Arguments.elapsed(elapsed)));
    }

    /** Starts {@code action} as {@link #runFrom(Action, double)} does, under a tag. */
    public ActionHandle runFrom(Action action, double elapsed, int tag) {
        return start(action, tag, SavedRun.at(Arguments.elapsed(elapsed)));
    }

    /**
     * Goes on with a run that {@link ActionHandle#save} saved, by the rules of {@link #runFrom(Action, double)}. The
     * text does not hold the action, so build that as before. The node's other runs are left alone.
     *
     * @throws IllegalArgumentException if the text is damaged, of another kind or of a newer format
     */
    public ActionHandle restore(String saved, Action action) {
        SavedRun run = SavedRun.read(saved);
        return start(action, run.tag(), run);
    }

    /** Returns the oldest run with this tag. */
    public Optional<ActionHandle> findByTag(int tag) {
        Set<Run> runs = tagged(tag);
        return runs.isEmpty() ? Optional.empty() : Optional.of(runs.iterator().next());
    }

    /** Stops the oldest run with this tag, if there is one. */
    public void stopByTag(int tag) {
        findByTag(tag).ifPresent(ActionHandle::stop);
    }

    /** Stops every run with this tag, as {@link #stopAll} does. */
    public void stopAllByTag(int tag) {
        stop(new ArrayList<>(tagged(tag)));
    }

    /**
     * Stops every run, and then calls their end callbacks, oldest first. An action that one of those starts goes on.
     * What they throw is thrown when all have been called.
     */
    public void stopAll() {
        if (count <= 1) {
            if (first != null) {
                first.stop();
            }
            return;
        }
        List<Run> runs = new ArrayList<>(count);
        for (Run run = first; run != null; run = run.next) {
            runs.add(run);
        }
        stop(runs);
    }

    /** Returns the number of runs that are not over, paused or not. A sequence or a spawn counts as one. */
    public int count() {
        return count;
    }

    /** Returns the number of runs with this tag that are not over. */
    public int countByTag(int tag) {
        return tagged(tag).size();
    }

    private ActionHandle start(Action action, @Nullable Integer tag, @Nullable SavedRun from) {
        requireNonNull(action, "action is null");
        Run run = new Run(this, action, target, from == null ? null : from.newSeek(target));
        run.schedule(agenda);
        run.previous = last;
        if (last == null) {
            first = run;
        } else {
            last.next = run;
        }
        last = run;
        count++;
        if (tag != null) {
            if (byTag == null) {
                byTag = new HashMap<>();
            }
            run.tag = tag;
            byTag.computeIfAbsent(tag, key -> new LinkedHashSet<>()).add(run);
        }
        if (from == null) {
            run.begin();
        } else {
            run.begin(from);
        }
        return run;
    }

    void remove(Run run) {
        if (run.previous == null) {
            first = run.next;
        } else {
            run.previous.next = run.next;
        }
        if (run.next == null) {
            last = run.previous;
        } else {
            run.next.previous = run.previous;
        }
        run.previous = null;
        run.next = null;
        count--;
        if (run.tag != null && byTag != null) {
            Set<Run> runs = tagged(run.tag);
            runs.remove(run);
            if (runs.isEmpty()) {
                byTag.remove(run.tag);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // It is the very node that matters.
    boolean isOf(ActionTarget node) {
        return node == target;
    }

    /** Only the owner's own blinks know of each other, since a record of other targets would keep them alive. */
    BlinkRunner.Shared blinksOf(ActionTarget blinking) {
        if (!isOf(blinking)) {
            return new BlinkRunner.Shared();
        }
        if (blinks == null) {
            blinks = new BlinkRunner.Shared();
        }
        return blinks;
    }

    private Set<Run> tagged(int tag) {
        return byTag == null ? Set.of() : byTag.getOrDefault(tag, Set.of());
    }

    private static void stop(List<Run> runs) {
        runs.forEach(Run::withdraw);
        Throwable failure = null;
        for (Run run : runs) {
            failure = Failures.join(failure, run.tidyUp());
        }
        Failures.rethrow(failure);
    }
}
