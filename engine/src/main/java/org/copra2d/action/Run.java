package org.copra2d.action;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.copra2d.scheduler.ActivityHandle;
import org.copra2d.scheduler.Agenda;
import org.copra2d.scheduler.Ticks;
import org.copra2d.scheduler.Turn;
import org.jspecify.annotations.Nullable;

/**
 * One run of an action: it takes a tree of {@link Runner}s through its events, in order of time.
 *
 * <p>The time that the run has been given is kept apart from how far the tree has got. So when a pause or the limit on
 * work cuts a step short, nothing is lost: the next step finds the events overdue and goes on with them.
 *
 * <p>A step with no event is the {@link Playhead}'s alone, and events are the {@link EventLoop}'s. This class has
 * the run's start and end, and its handle. No step allocates.
 */
final class Run extends EventLoop implements ActionHandle {
    /** Null until the run's own speed or pause is set. */
    private @Nullable RunClock clock;

    /** The agenda's ticks at the start. */
    private long startedAt;

    private Runner root;
    private boolean prepared;
    private boolean instantsTogether;

    /** Whether a stop must leave the tree whole, because the instants of this moment are still to run. */
    private boolean tidiesLater;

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
    Run(RunningActions owner, Action action, ActionTarget target, @Nullable Seek seek) {
        super(action.depth, seek);
        this.owner = owner;
        this.action = action;
        duration = action.ticks;
        root = action.newRunner(this, target);
        remainder = null;
        remainders = null;
    }

    /** Takes a place on the agenda, which may refuse the thread. */
    void schedule(Agenda agenda) {
        activity = agenda.start(this);
        this.agenda = agenda;
        startedAt = agendaTicks();
    }

    /** A sequence's first part waits for the first step, so the node can still be placed after its action is run. */
    void begin() {
        root.reset(0);
        if (!requireNonNull(action).hasSequence) {
            prepare();
        }
    }

    /** Begins where a saved run was. */
    void begin(SavedRun saved) {
        time = saved.time();
        clock = saved.clock();
        startedAt -= clock == null ? time : clock.given;
        instantsTogether = saved.instantsTogether();
        Turn turn = saved.turn();
        if (turn != null) {
            requireNonNull(activity).setTurn(turn);
            startedAt -= turn.sinceCall();
        }
        if (seek == null) {
            begin();
        } else {
            prepared = true;
            root.reset(0);
            playPast(root);
            lookAhead();
        }
        if (root.due == Runner.DONE || saved.stopped()) {
            stop();
        }
    }

    /** A removal that is past is left to the next step, since the node may not even have been added yet. */
    void endByRemoval(ActionTarget target) {
        if (requireNonNull(owner).isOf(target)) {
            requireNonNull(agenda).post(() -> target.removeFromParent(true));
            stop();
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
        quietUntil = clock == null && seek == null ? root.due : 0;
        firstShown = root.linkShown(null);
    }

    @Override
    boolean catchUp(long ticks) {
        time = clock == null ? time + ticks : clock.advance(ticks);
        if (seek != null) {
            playPast(root);
        }
        return seek == null && isActive() && !isPaused() && fireDueEvents();
    }

    private boolean fireDueEvents() {
        Runner tree = root;
        work = MAX_WORK;
        tidiesLater = instantsTogether;
        while (tree.due <= time && work > 0 && (!isHalted() || (tidiesLater && tree.due == shownAt))) {
            moveOn(tree);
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

    @Override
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
        seek = null;
        requireNonNull(owner).remove(this);
    }

    /** The second half of ending. Returns what was thrown, unless this run's step is under way and will report it. */
    @Nullable
    Throwable tidyUp() {
        if (tidiesLater) {
            return null;
        }
        root.abort();
        long due = root.due;
        root = new WaitRunner(0);
        root.due = due;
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
    public String save() {
        Turn turn = requireNonNull(activity).getTurn();
        if (advancing && work <= 0) {
            // It has done all that this step lets it.
            turn = new Turn(turn.place(), turn.sinceCall(), false);
        }
        boolean caughtUp = root.due > time;
        long reached = seek != null ? seek.until : caughtUp ? time : shownAt;
        long past = seek != null ? seek.instants : caughtUp ? Seek.ALL : instants;
        return new SavedRun(time, reached, past, clock, tag, instantsTogether, state == State.STOPPED, turn).write();
    }

    @Override
    public void setSpeed(double factor) {
        changeClock(Ticks.toSeconds(Ticks.ofScale(factor, "factor")), isPaused());
    }

    @Override
    public double getSpeed() {
        return clock == null ? 1 : clock.speed;
    }

    @Override
    public void setPaused(boolean paused) {
        changeClock(getSpeed(), paused);
    }

    @Override
    public boolean isPaused() {
        return clock != null && clock.paused;
    }

    private void changeClock(double speed, boolean paused) {
        if (agenda != null) {
            agenda.checkThread();
            if (clock == null) {
                clock = new RunClock(time);
                quietUntil = 0;
            }
            clock.change(agendaTicks() - startedAt, speed, paused);
        }
    }

    private long agendaTicks() {
        return Arguments.nearestTicks(requireNonNull(agenda).getTime());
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
