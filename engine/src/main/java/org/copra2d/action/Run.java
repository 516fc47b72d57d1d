package org.copra2d.action;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.copra2d.scheduler.ActivityHandle;
import org.copra2d.scheduler.Agenda;
import org.copra2d.scheduler.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * One run of an action: it takes a tree of {@link Runner}s through its events, in order of time.
 *
 * <p>The time that the run has been given is kept apart from how far the tree has got. So when a pause or the limit on
 * work cuts a step short, nothing is lost: the next step finds the events overdue and goes on with them.
 *
 * <p>A step with no event is the {@link Playhead}'s alone. An event costs one unit of work for each level of
 * nesting, and spawns and easings add their own; a step does {@link #MAX_WORK} units. No step allocates.
 */
final class Run extends Playhead implements ActionHandle {
    private static final int MAX_WORK = 5_000_000;

    /** Null until the run's own speed or pause is set. */
    private @Nullable RunClock clock;

    /** The agenda's seconds at the start. */
    private double startedAt;

    private Runner root;
    private long shownAt;
    private long work;
    private boolean prepared;
    private boolean instantsTogether;

    /** Whether a stop must leave the tree whole, because the instants of this moment are still to run. */
    private boolean tidiesLater;

    private @Nullable Runnable effect;

    private final int depth;
    private final long duration;
    private @Nullable Agenda agenda;
    private State state = State.RUNNING;
    private @Nullable Action action;
    private @Nullable RunningActions owner;
    private @Nullable ActivityHandle activity;
    private @Nullable List<Consumer<? super State>> endCallbacks;

    /** Used only while the tree is being built: the owner's, and those of other targets. */
    private MoveRunner.@Nullable Remainder remainder;

    private @Nullable IdentityHashMap<ActionTarget, MoveRunner.Remainder> remainders;

    /** The owner's list of runs, and its key for this one. */
    @Nullable
    Run previous;

    @Nullable
    Run next;

    @Nullable
    Integer tag;

    /** Builds the tree, and changes nothing else. */
    Run(RunningActions owner, Action action, ActionTarget target) {
        this.owner = owner;
        this.action = action;
        depth = action.depth;
        duration = action.ticks;
        root = action.newRunner(this, target);
        remainder = null;
        remainders = null;
    }

    /** Takes a place on the agenda, which may refuse the thread. */
    void schedule(Agenda agenda) {
        activity = agenda.start(this);
        this.agenda = agenda;
        startedAt = agenda.getTime();
    }

    /** A sequence's first part waits for the first step, so the node can still be placed after its action is run. */
    void begin() {
        root.reset(0);
        if (!requireNonNull(action).hasSequence) {
            prepare();
        }
    }

    /**
     * Has the leading tweens read where they start from. Left to {@link #advance}, they would see what earlier runs had
     * already done in that step, and so depend on its length.
     */
    @Override
    public void prepare() {
        if (prepared) {
            return;
        }
        prepared = true;
        while (root.due == 0 && root.onlyReadsNext()) {
            root.fire();
        }
        lookAhead();
    }

    /** Notes what the steps until the next event need. A run with a clock of its own reads that in every step. */
    private void lookAhead() {
        quietUntil = clock == null ? root.due : 0;
        firstShown = root.linkShown(null);
    }

    @Override
    boolean catchUp(long ticks) {
        time = clock == null ? time + ticks : clock.advance(ticks);
        return !isPaused() && fireDueEvents();
    }

    private boolean fireDueEvents() {
        Runner tree = root;
        work = MAX_WORK;
        tidiesLater = instantsTogether;
        while (tree.due <= time && work > 0 && (!isHalted() || (tidiesLater && tree.due == shownAt))) {
            if (tree.due != shownAt) {
                shownAt = tree.due;
                tree.show((double) shownAt);
                // Not charged as an event, so that every step gets at least one event further.
                work = Math.max(work, 1);
            } else {
                work -= depth;
                tree.fire();
                callEffect();
            }
        }
        if (tidiesLater) {
            tidiesLater = false;
            if (state != State.RUNNING) {
                state = endState();
                tidyUp();
            }
        }
        if (tree.due == Runner.DONE) {
            stop();
        }
        if (tree.due <= time || isHalted()) {
            return false;
        }
        lookAhead();
        return true;
    }

    private boolean isHalted() {
        return requireNonNull(activity).isInterrupted() || isPaused();
    }

    private State endState() {
        return root.due == Runner.DONE ? State.FINISHED : State.STOPPED;
    }

    private void callEffect() {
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

    /** An instant is called once the tree has moved past it, so whatever it does finds the tree in order. */
    void callAfterEvent(Runnable instant) {
        effect = instant;
    }

    void spend(int units) {
        work -= units;
    }

    void restUntilNextStep() {
        work = 0;
    }

    void fail(Throwable thrown) {
        if (agenda == null || !agenda.report("an action", thrown)) {
            failure = Failures.join(failure, thrown);
        }
    }

    MoveRunner.Remainder remainderOf(ActionTarget target) {
        if (requireNonNull(owner).isOf(target)) {
            if (remainder == null) {
                remainder = new MoveRunner.Remainder();
            }
            return remainder;
        }
        if (remainders == null) {
            remainders = new IdentityHashMap<>(2);
        }
        return remainders.computeIfAbsent(target, key -> new MoveRunner.Remainder());
    }

    BlinkRunner.Shared blinksOf(ActionTarget target) {
        return requireNonNull(owner).blinksOf(target);
    }

    @Override
    public void stop() {
        if (state == State.RUNNING) {
            withdraw();
            Failures.rethrow(tidyUp());
        }
    }

    /** The first half of ending, which calls no user's code. It may refuse the thread, and then changes nothing. */
    void withdraw() {
        requireNonNull(activity).cancel();
        state = endState();
        requireNonNull(owner).remove(this);
    }

    /** The second half of ending. Returns what was thrown, unless this run's step is under way and will report it. */
    @Nullable
    Throwable tidyUp() {
        if (tidiesLater) {
            return null;
        }
        root.abort();
        root = new WaitRunner(0);
        firstShown = null;
        action = null;
        owner = null;
        List<Consumer<? super State>> callbacks = endCallbacks;
        endCallbacks = null;
        if (callbacks != null) {
            for (Consumer<? super State> callback : callbacks) {
                try {
                    callback.accept(state);
                } catch (Throwable thrown) {
                    fail(thrown);
                }
            }
        }
        agenda = null;
        return advancing ? null : takeFailure();
    }

    @Override
    public double remaining() {
        if (action == null) {
            return 0;
        }
        if (duration == Action.ENDLESS) {
            return Double.POSITIVE_INFINITY;
        }
        return time < duration ? Ticks.toSeconds(duration - time) / getSpeed() : 0;
    }

    @Override
    public double getElapsed() {
        return Ticks.toSeconds(Math.min(time, duration));
    }

    @Override
    public void setSpeed(double factor) {
        changeClock(Ticks.toSeconds(Ticks.ofScale(factor, "factor")), isPaused());
    }

    @Override
    public double getSpeed() {
        return clock == null ? 1 : clock.speed();
    }

    @Override
    public void setPaused(boolean paused) {
        changeClock(getSpeed(), paused);
    }

    @Override
    public boolean isPaused() {
        return clock != null && clock.isPaused();
    }

    private void changeClock(double speed, boolean paused) {
        if (agenda != null) {
            agenda.checkThread();
            if (clock == null) {
                clock = new RunClock(time);
                quietUntil = 0;
            }
            clock.change(Math.round((agenda.getTime() - startedAt) * Ticks.PER_SECOND), speed, paused);
        }
    }

    @Override
    public void keepInstantsTogether() {
        instantsTogether = true;
    }

    @Override
    public Object subject() {
        return action == null ? this : action;
    }

    @Override
    public State getState() {
        return state;
    }

    @Override
    public ActionHandle onEnd(Consumer<? super State> callback) {
        requireNonNull(callback, "callback is null");
        if (state != State.RUNNING) {
            callback.accept(state);
            return this;
        }
        if (endCallbacks == null) {
            endCallbacks = new ArrayList<>(1);
        }
        endCallbacks.add(callback);
        return this;
    }

    @Override
    public String toString() {
        return action == null ? "an action that is " + state : action.toString();
    }
}
