package org.copra2d.lua;

import java.util.List;
import java.util.function.BiConsumer;
import org.copra2d.action.ActionHandle;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.cc.action.NodeActions;
import org.copra2d.lua.cc.action.ScriptAction;
import org.copra2d.lua.cc.support.ScriptOwned;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.Selector;
import org.copra2d.scheduler.Ticks;
import org.copra2d.scheduler.TimerHandle;
import org.copra2d.scheduler.Timers;
import org.jspecify.annotations.Nullable;

/**
 * A coroutine that belongs to a node. While it waits it is one script timer of that node, or an end callback of an
 * action, so it follows the node's clock and a wait for a time costs a step nothing.
 *
 * <p>A wait that follows a wait counts from when that one was due, not from the step that noticed, so a loop of waits
 * keeps time as a repeating timer does. It resumes at most once a step, and what it is behind beyond that is dropped.
 */
@SuppressWarnings("serial") // A Selector that is an ordinary class is never serialized.
final class Routine implements Selector, ScriptOwned {
    private enum Wait {
        TIME,
        FRAME,
        ACTION
    }

    private final NodePeer owner;
    private final Session session;
    private final Held coroutine;
    private final long thread;
    private final Timers timers;
    private Wait wait = Wait.FRAME;
    private String place = "";
    private @Nullable TimerHandle timer;
    private boolean everyFrame;
    private long startedWaiting;
    private long due;
    private long late;
    private boolean actionFinished;
    private boolean running;
    private boolean ended;

    private Routine(NodePeer owner, int index) {
        this.owner = owner;
        session = owner.session;
        timers = owner.node.timers();
        thread = session.stack.toThread(index);
        coroutine = owner.hold(new Call.Token(index)).undoneBy(this::cancelTimer);
    }

    static void declare(Session session) {
        session.bindings
                .classNamed("cc.Node", Node.class)
                .query("startCoroutine(fn: function, ...: any): cc.Coroutine", (node, in) -> start(in))
                .method(
                        "stopAllCoroutines()",
                        (node, in) ->
                                List.copyOf(((NodePeer) in.self()).routines).forEach(Routine::stop));
        session.bindings
                .type("cc.Coroutine", Routine.class)
                .method("stop()", (routine, in) -> routine.stop())
                .getter("isActive(): boolean", routine -> !routine.ended);
        waiter(session, "wait(seconds: number)", (routine, in) -> routine.waitFor(in.seconds()));
        waiter(session, "waitFrame()", (routine, in) -> {});
        waiter(session, "waitUntil(fn: function)", (routine, in) -> in.value());
        waiter(session, "waitForAction(action: cc.Action)", Routine::waitForAction);
    }

    /** Declares what a global does before it yields. */
    private static void waiter(Session session, String signature, BiConsumer<Routine, Arguments> body) {
        String name = signature.substring(0, signature.indexOf('('));
        session.bindings.hostFunction(signature, name, in -> {
            Routine routine = session.routine;
            if (routine == null || routine.thread != session.stack.thread() || !session.stack.canYield()) {
                throw new Refusal("'" + name + "' works only in a function that node:startCoroutine runs, and not in a"
                        + " callback or another coroutine inside it");
            }
            routine.place = session.machine.place();
            body.accept(routine, in);
            return null;
        });
    }

    private static Routine start(Arguments in) {
        NodePeer owner = (NodePeer) in.self();
        in.skip(in.left());
        Session session = owner.session;
        Machine machine = session.machine;
        int count = session.stack.top();
        int base = machine.enter();
        Routine routine;
        try {
            session.stack.reserve(count);
            session.stack.pushGlobal("spawn");
            for (int index = 1; index <= count; index++) {
                session.stack.pushCopy(index);
            }
            routine = new Routine(owner, machine.call(base, 1));
        } finally {
            machine.leave(base);
        }
        owner.routines.add(routine);
        routine.reportingFaults(routine::resume);
        return routine;
    }

    @Override
    public void call(float dt) {
        resume();
    }

    /** Ends the coroutine and closes its to-be-closed variables: at once or, if it is running, at its next wait. */
    void stop() {
        ended = true;
        cancelTimer();
        if (!running && owner.routines.remove(this)) {
            reportingFaults(() -> {
                try {
                    if (coroutine.isUsable()) {
                        session.call("dispose", coroutine);
                    }
                } catch (LuaException error) {
                    session.fail(error);
                } finally {
                    coroutine.release();
                }
            });
        }
    }

    boolean isRunning() {
        return running;
    }

    @Override
    public String toString() {
        // Of waits for a frame that follow each other, only the first has been noted.
        if (wait == Wait.FRAME && !running && coroutine.isUsable()) {
            notePlace();
        }
        return place.isEmpty() ? "coroutine" : "coroutine at " + place.replaceFirst(": $", "");
    }

    private void resume() {
        Routine outer = session.routine;
        session.routine = this;
        running = true;
        boolean waits = false;
        try {
            waits = coroutine.isUsable() && advance();
        } catch (LuaException error) {
            session.fail(error);
        } finally {
            running = false;
            session.routine = outer;
            if (!waits || ended) {
                stop();
            } else if (wait == Wait.FRAME && !everyFrame) {
                startTimer(0, true);
            }
        }
    }

    /** Runs the coroutine up to its next wait, and tells whether there is one. */
    private boolean advance() {
        // That anchors the record which holds the coroutine, and NodePeer.isInUse keeps it so while this runs.
        session.peers.wake(owner);
        endWait();
        boolean waits = session.machine.resume(thread);
        if (waits && wait == Wait.FRAME && !everyFrame) {
            notePlace();
        }
        return waits;
    }

    /** Gives the coroutine what its wait returns. */
    private void endWait() {
        long now = now();
        late = wait == Wait.TIME ? Math.max(0, now - due) : 0;
        if (wait == Wait.ACTION) {
            session.stack.give(thread, actionFinished);
        } else {
            session.stack.give(thread, Ticks.toSeconds(now - startedWaiting));
        }
        startedWaiting = now;
        // The next yield waits for a frame, unless the script asks for another wait. Storing costs more than testing.
        if (wait != Wait.FRAME) {
            wait = Wait.FRAME;
        }
    }

    /** Keeps an error from whoever happened to start or stop the coroutine. */
    private void reportingFaults(Runnable work) {
        try {
            work.run();
        } catch (LuaException error) {
            session.director.getScheduler().faults().report(owner.node, "a coroutine", error);
        }
    }

    private void waitFor(double seconds) {
        wait = Wait.TIME;
        long delay = Math.max(0, Ticks.of(seconds, "seconds") - late);
        due = startedWaiting + delay;
        startTimer(Ticks.toSeconds(delay), false);
    }

    private void waitForAction(Arguments in) {
        NodeActions actions = NodeActions.of(session.bindings, owner.node);
        ActionHandle run = actions.runUnlessRunning(in.object(ScriptAction.class));
        boolean own = actions.has(run);
        wait = Wait.ACTION;
        cancelTimer();
        run.onEnd(state -> {
            actionFinished = state == ActionHandle.State.FINISHED;
            // Only an action that has just moved on this node shows that the node's time is passing.
            if (own && actionFinished && !ended && !running && !owner.node.isPaused()) {
                call(0);
            } else {
                startTimer(0, false);
            }
        });
    }

    private void notePlace() {
        place = String.valueOf(session.ask("placeOf", coroutine));
    }

    private void startTimer(double delay, boolean repeating) {
        cancelTimer();
        if (!ended && session.isUsable()) {
            everyFrame = repeating;
            timer = timers.everyInScriptPhase(0, repeating ? Scheduler.REPEAT_FOREVER : 0, delay, this);
        }
    }

    private void cancelTimer() {
        everyFrame = false;
        if (timer != null) {
            timer.cancel();
            timer = null;
        }
    }

    private long now() {
        return Math.round(timers.getTime() * Ticks.PER_SECOND);
    }
}
