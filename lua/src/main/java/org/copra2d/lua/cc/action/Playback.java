package org.copra2d.lua.cc.action;

import java.lang.ref.WeakReference;
import java.util.function.DoubleUnaryOperator;
import org.copra2d.action.ActionHandle;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * The share that an action has in one run, from which follows how far it has got. The engine's runs do not know a
 * script's objects, so a part's time is worked out from the run's. An easing round a part is left out of that.
 */
final class Playback {
    /** Sums of seconds may miss by this much. */
    private static final double ROUNDING = 1e-9;

    /** Weak while the run lasts, or an action that a script keeps would keep the node that ran it last. */
    private static final class Run {
        private final WeakReference<Node> node;
        private final WeakReference<ActionHandle> running;
        private @Nullable ActionHandle ended;

        Run(Node node, ActionHandle handle) {
            this.node = new WeakReference<>(node);
            running = new WeakReference<>(handle);
            handle.onEnd(state -> ended = handle);
        }
    }

    private final Run run;
    private final @Nullable Playback whole;
    private final DoubleUnaryOperator timeInWhole;
    private final double duration;

    private Playback(Run run, @Nullable Playback whole, DoubleUnaryOperator timeInWhole, double duration) {
        this.run = run;
        this.whole = whole;
        this.timeInWhole = timeInWhole;
        this.duration = duration;
    }

    /** Gives an action and all its parts their shares in a new run. */
    static void begin(ScriptAction action, Node node, ActionHandle handle) {
        Playback all = new Playback(new Run(node, handle), null, time -> time, durationOf(action));
        if (action.type.timing() == ActionClass.Timing.SPEED) {
            action.playback = all;
            all.share(action.parts().get(0), time -> time);
        } else {
            all.assignTo(action);
        }
    }

    /** Returns the run if this is the whole of it, and it is not over. */
    @Nullable
    ActionHandle activeRun() {
        return whole == null && isRunning() ? handle() : null;
    }

    /** Returns the run if this is the whole of it, over or not. */
    @Nullable
    ActionHandle wholeRun() {
        return whole == null ? handle() : null;
    }

    boolean isRunning() {
        ActionHandle handle = handle();
        return handle != null && handle.isActive();
    }

    /** An action that was stopped on the way is not done, as in cocos2d-x. */
    boolean isDone() {
        ActionHandle handle = handle();
        return handle != null
                && (handle.getState() == ActionHandle.State.FINISHED
                        || (whole != null && handle.getElapsed() > 0 && time() >= duration - ROUNDING));
    }

    /** That of a whole run is the engine's own, so that it can be run from there. */
    double elapsed() {
        return whole == null ? time() : Math.max(0, Math.min(duration, time()));
    }

    /** Returns the node that runs it, or ran it. */
    @Nullable
    Node node() {
        return run.node.get();
    }

    boolean isUnderWay() {
        return isRunning() && time() >= -ROUNDING && !isDone();
    }

    private @Nullable ActionHandle handle() {
        return run.ended != null ? run.ended : run.running.get();
    }

    private double time() {
        ActionHandle handle = handle();
        return timeInWhole.applyAsDouble(whole != null ? whole.time() : handle == null ? 0 : handle.getElapsed());
    }

    private void assignTo(ScriptAction action) {
        action.playback = this;
        double before = 0;
        for (ScriptAction part : action.parts()) {
            double start = before;
            double own = durationOf(part);
            share(
                    part,
                    switch (action.type.timing()) {
                        case SEQUENCE -> time -> time - start;
                        case SPAWN -> time -> time;
                        case REPEAT ->
                            time -> time < duration - ROUNDING && own > 0 ? (time + ROUNDING) % own - ROUNDING : time;
                        case STRETCH, SPEED ->
                            time -> duration > 0 && Double.isFinite(duration) ? time * own / duration : time;
                    });
            before += Double.isFinite(own) ? own : 0;
        }
    }

    private void share(ScriptAction part, DoubleUnaryOperator time) {
        new Playback(run, this, time, durationOf(part)).assignTo(part);
    }

    private static double durationOf(ScriptAction action) {
        return action.recipe().getDuration();
    }
}
