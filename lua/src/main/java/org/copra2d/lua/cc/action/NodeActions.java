package org.copra2d.lua.cc.action;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.copra2d.action.Action;
import org.copra2d.action.ActionHandle;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.lua.bind.LuaRef;
import org.copra2d.scene.Node;
import org.copra2d.scene.NodeEvent;
import org.jspecify.annotations.Nullable;

/** The actions that scripts have started on one node. The node holds each until its run ends. */
public final class NodeActions {
    private record Run(ScriptAction action, ActionHandle handle) {}

    private final Binder binder;
    private final LuaObject owner;
    private final Node node;
    private final Set<Run> runs = new LinkedHashSet<>();

    /** Resumes the runs when the node enters a scene. It is there only while they are paused. */
    private @Nullable Consumer<NodeEvent> resumer;

    private NodeActions(Binder binder, LuaObject owner) {
        this.binder = binder;
        this.owner = owner;
        node = (Node) owner.object();
    }

    /** Returns those of a node. */
    public static NodeActions of(Binder binder, Node node) {
        LuaObject owner = binder.objectOf(node);
        return owner.state(NodeActions.class, () -> new NodeActions(binder, owner));
    }

    /** Returns the latest run of an action if that is not over, whatever its node, or else starts one on this node. */
    public ActionHandle runUnlessRunning(ScriptAction action) {
        ActionHandle started = action.playback == null ? null : action.playback.activeRun();
        return started != null ? started : run(action);
    }

    /** Tells whether a run is one of these. */
    public boolean has(ActionHandle handle) {
        return runs.stream().anyMatch(run -> run.handle().equals(handle));
    }

    /** Undoes the action manager's pause. */
    public void resume() {
        if (resumer != null) {
            node.removeLifecycleListener(resumer);
            resumer = null;
            runs.forEach(run -> run.handle().setPaused(false));
        }
    }

    /** Pauses the runs, and those that join them, and tells whether any was moving. With none, it is forgotten. */
    boolean pause() {
        if (resumer != null || runs.isEmpty()) {
            return false;
        }
        runs.forEach(run -> run.handle().setPaused(true));
        resumer = event -> {
            if (event == NodeEvent.ENTER) {
                resume();
            }
        };
        node.addLifecycleListener(resumer);
        return node.isRunning() && !node.isPaused();
    }

    ActionHandle run(ScriptAction action) {
        return keep(action, atItsSpeed(action, node.runAction(recipeOf(action))));
    }

    /** Runs an action from the middle, in place of this node's runs of it. */
    void runFrom(ScriptAction action, double elapsed) {
        ActionHandle handle = node.actions().runFrom(recipeOf(action), elapsed);
        stop(action::equals, Integer.MAX_VALUE);
        keep(action, atItsSpeed(action, handle));
    }

    /** Goes on with a saved run of an action, in place of this node's runs of it. */
    void restore(String saved, ScriptAction action) {
        ActionHandle handle = node.actions().restore(saved, recipeOf(action));
        stop(action::equals, Integer.MAX_VALUE);
        if (isSpeed(action)) {
            action.setSetting(handle.getSpeed());
        }
        if (keep(action, handle).isPaused()) {
            pause();
        }
    }

    private static boolean isSpeed(ScriptAction action) {
        return action.type.timing() == ActionClass.Timing.SPEED;
    }

    private static Action recipeOf(ScriptAction action) {
        action.refresh();
        return (isSpeed(action) ? action.parts().get(0) : action).recipe();
    }

    private static ActionHandle atItsSpeed(ScriptAction action, ActionHandle handle) {
        if (isSpeed(action)) {
            handle.setSpeed(action.setting());
        }
        return handle;
    }

    private ActionHandle keep(ScriptAction action, ActionHandle handle) {
        if (resumer != null) {
            handle.setPaused(true);
        }
        if (binder.isForgiving()) {
            handle.keepInstantsTogether();
        }
        Playback.begin(action, node, handle);
        Run run = new Run(action, handle);
        LuaRef held = owner.hold(action).undoneBy(handle::stop);
        runs.add(run);
        return handle.onEnd(state -> {
            runs.remove(run);
            held.release();
            if (runs.isEmpty()) {
                resume();
            }
        });
    }

    /** Returns the actions that are running and suit a test, oldest first. */
    List<ScriptAction> find(Predicate<ScriptAction> test) {
        return select(test, Integer.MAX_VALUE).stream().map(Run::action).toList();
    }

    /** Returns this node's run of an action, which may have ended, or null. */
    @Nullable
    ActionHandle runOf(ScriptAction action) {
        List<Run> active = select(action::equals, 1);
        if (!active.isEmpty()) {
            return active.get(0).handle();
        }
        return action.playback != null && node.equals(action.playback.node()) ? action.playback.wholeRun() : null;
    }

    /** Shows {@code visitor} the runs that are not over, oldest first. */
    void forEach(BiConsumer<ScriptAction, ActionHandle> visitor) {
        select(action -> true, Integer.MAX_VALUE).forEach(run -> visitor.accept(run.action(), run.handle()));
    }

    /** Stops the oldest runs whose actions suit a test, and tells whether there were any. */
    boolean stop(Predicate<ScriptAction> test, int most) {
        List<Run> chosen = select(test, most);
        chosen.forEach(run -> run.handle().stop());
        return !chosen.isEmpty();
    }

    private List<Run> select(Predicate<ScriptAction> test, int most) {
        return runs.stream()
                .filter(run -> run.handle().isActive() && test.test(run.action()))
                .limit(most)
                .toList();
    }
}
