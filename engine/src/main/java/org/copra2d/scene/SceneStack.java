package org.copra2d.scene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.scheduler.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * A Director's scenes. Requests change the stack at once and call no hook; {@link #advance} later brings the running
 * scene into line with the top, so only the net change is entered and exited. Requests made during a transition wait
 * for its end in the same way, except that those of the outgoing scene are dropped: it runs on meanwhile, so whatever
 * made it ask would make it ask again in every frame. So are those of a {@link Repeater}.
 */
final class SceneStack {
    /** The stack, and how its top was asked for, before a request that may have to be taken back. */
    private record Before(List<Scene> stack, @Nullable Transition requested, long requestedTicks) {}

    private final Director director;
    private final List<Scene> stack = new ArrayList<>();

    /** Scenes that have left the stack and have yet to be cleaned up, oldest first. Some may have come back. */
    private final List<Scene> dropped = new ArrayList<>();

    private @Nullable Scene running;
    private @Nullable Scene outgoing;
    private @Nullable Transition requested;
    private long requestedTicks;
    private @Nullable Object requester;
    private @Nullable Repeater repeater;
    private @Nullable Before beforeRepeat;
    private @Nullable Transition transition;
    private long transitionTicks;
    private long elapsedTicks;
    private long requests;
    private boolean closed;
    private boolean warned;

    SceneStack(Director director) {
        this.director = director;
    }

    /** During a transition, this is the incoming scene. */
    @Nullable
    Scene running() {
        return running;
    }

    @Nullable
    Scene outgoing() {
        return outgoing;
    }

    @Nullable
    Transition transition() {
        return transition;
    }

    float progress() {
        return (float) ((double) elapsedTicks / transitionTicks);
    }

    long requests() {
        return requests;
    }

    int size() {
        return stack.size();
    }

    List<Scene> list() {
        director.getScheduler().checkThread();
        return List.copyOf(stack);
    }

    boolean isClosed() {
        return closed;
    }

    /** Tells whether the last scene has been popped, and any transition is over. */
    boolean isExhausted() {
        return requests > 0 && stack.isEmpty() && transition == null;
    }

    void push(Scene scene, @Nullable Transition how) {
        requireNonNull(scene, "scene is null");
        if (dropsRequest(scene)) {
            return;
        }
        checkNew(scene);
        if (accept(how)) {
            put(scene);
        }
    }

    void replace(Scene scene, @Nullable Transition how) {
        requireNonNull(scene, "scene is null");
        if (dropsRequest(scene)) {
            return;
        }
        if (scene != top()) {
            checkNew(scene);
        }
        if (accept(how)) {
            dropTo(Math.max(0, stack.size() - 1));
            put(scene);
        }
    }

    /** Pops scenes until no more than {@code size} are left. */
    void popTo(int size, @Nullable Transition how) {
        if (dropsRequest(null)) {
            return;
        }
        if (stack.isEmpty() && !closed) {
            throw new IllegalStateException("there is no scene to pop");
        }
        if (size < stack.size() && accept(how)) {
            dropTo(size);
        }
    }

    /** Moves a transition on, and then switches scenes if one is waiting. Tells whether a scene has entered. */
    boolean advance(long ticks) {
        if (transition != null) {
            elapsedTicks += ticks;
            if (elapsedTicks < transitionTicks) {
                return false;
            }
            finishTransition();
        }
        Scene next = top();
        Transition how = requested;
        Object by = requester;
        requested = null;
        requester = null;
        if (next == null || next == running) {
            cleanUpDropped(null);
            return false;
        }
        director.loop.input.forgetUnseen();
        if (running != null && how != null && requestedTicks > 0) {
            repeater = by == null ? null : new Repeater(by, director.getTotalFrames());
            startTransition(running, next, how);
        } else {
            switchAtOnce(next);
        }
        return true;
    }

    /** Exits and cleans up every scene, and ignores requests from now on. */
    void close() {
        closed = true;
        dropTo(0);
        transition = null;
        requester = null;
        repeater = null;
        beforeRepeat = null;
        if (outgoing != null) {
            Lifecycle.exit(outgoing);
            outgoing = null;
        }
        if (running != null) {
            Lifecycle.exit(running);
            running = null;
        }
        cleanUpDropped(null);
    }

    private void switchAtOnce(Scene next) {
        if (running != null) {
            Lifecycle.exit(running);
            running = null;
        }
        cleanUpDropped(next);
        running = next;
        Lifecycle.enter(next, director);
        Lifecycle.finishEntering(next);
    }

    private void startTransition(Scene from, Scene to, Transition how) {
        transition = how;
        transitionTicks = requestedTicks;
        elapsedTicks = 0;
        warned = false;
        director.loop.input.cancelTouches();
        Lifecycle.startExiting(from);
        outgoing = from;
        running = to;
        Lifecycle.enter(to, director);
    }

    private void finishTransition() {
        transition = null;
        beforeRepeat = null;
        if (repeater != null && !repeater.isRepeating()) {
            repeater = null;
        }
        Lifecycle.exit(requireNonNull(outgoing));
        outgoing = null;
        Lifecycle.finishEntering(requireNonNull(running));
        cleanUpDropped(null);
    }

    /** A hook may have dropped the scene that is about to enter; it is spared until it has exited again. */
    private void cleanUpDropped(@Nullable Scene spared) {
        if (dropped.isEmpty()) {
            return;
        }
        List<Scene> candidates = List.copyOf(dropped);
        dropped.clear();
        for (Scene scene : candidates) {
            if (scene.stack != this || scene.stacked) {
                continue;
            }
            if (scene == spared || scene.isRunning()) {
                dropped.add(scene);
            } else {
                scene.stack = null;
                new Cleanup(director.getScheduler().faults()).run(scene);
            }
        }
    }

    /** Tells whether a node is in the scene that a transition is leaving, or was when it was removed. */
    boolean isOutgoing(Node node) {
        return outgoing != null
                && (node.director == null ? node.place.leftOutgoingScene : Tree.rootOf(node) == outgoing);
    }

    private boolean dropsRequest(@Nullable Scene wanted) {
        director.getScheduler().checkThread();
        if (transition != null && asker() instanceof Node node && isOutgoing(node)) {
            warn(node + " asked for a change of scene while its own scene was on its way out");
            return true;
        }
        if (isRepeat(wanted)) {
            warn("A callback kept asking for a change of scene after its transition had begun");
            return true;
        }
        return false;
    }

    private boolean isRepeat(@Nullable Scene wanted) {
        long frame = director.getTotalFrames();
        if (repeater == null || !repeater.is(callback()) || (transition == null && !repeater.goesOnIn(frame))) {
            // This request builds on those before it, which therefore stand.
            beforeRepeat = null;
            return false;
        }
        repeater.asks(frame);
        if (!repeater.isRepeating()) {
            if (beforeRepeat == null) {
                beforeRepeat = new Before(List.copyOf(stack), requested, requestedTicks);
            }
            return wanted != null && wanted == top();
        }
        if (beforeRepeat != null) {
            dropTo(0);
            beforeRepeat.stack.forEach(this::put);
            requested = beforeRepeat.requested;
            requestedTicks = beforeRepeat.requestedTicks;
            beforeRepeat = null;
        }
        return true;
    }

    private void warn(String what) {
        if (!warned) {
            warned = true;
            System.getLogger(Director.class.getName())
                    .log(
                            System.Logger.Level.WARNING,
                            what + ". Such requests are dropped; ask once, or test isInTransition() first");
        }
    }

    /** Returns what stands for the timer, update or action that is being called, or else for the listeners. */
    private @Nullable Object callback() {
        Object entry = director.getScheduler().getCallingEntry();
        return entry != null ? entry : director.loop.dispatcher.callingOwner();
    }

    /** A listener that belongs to no node acts for whoever has sent its event. */
    private @Nullable Object asker() {
        return director.loop.dispatcher.callingOwner() instanceof Node node
                ? node
                : director.getScheduler().getCallingOwner();
    }

    private void checkNew(Scene scene) {
        if (scene.stack != this) {
            Tree.checkFree(scene, "run");
        } else if (scene.stacked) {
            throw new IllegalArgumentException("cannot run " + scene + ": it is already on the stack");
        }
    }

    private boolean accept(@Nullable Transition how) {
        director.getScheduler().checkThread();
        requestedTicks = how == null ? 0 : Ticks.of(how.getDuration(), "the transition's duration");
        requested = how;
        requester = closed ? null : callback();
        requests++;
        return !closed;
    }

    private void put(Scene scene) {
        scene.stacked = true;
        scene.stack = this;
        stack.add(scene);
    }

    private void dropTo(int size) {
        while (stack.size() > size) {
            Scene scene = stack.remove(stack.size() - 1);
            scene.stacked = false;
            dropped.add(scene);
        }
    }

    private @Nullable Scene top() {
        return stack.isEmpty() ? null : stack.get(stack.size() - 1);
    }
}
