package org.copra2d.lua;

import java.lang.ref.WeakReference;
import org.copra2d.action.Action;
import org.copra2d.action.ActionHandle;
import org.copra2d.action.Actions;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/** An action as a script sees it: the engine's recipe, and the tag that cocos2d-x keeps on it. */
final class ScriptAction {
    Action action;
    int tag = Node.NO_TAG;

    /** Weak, or an action that a script keeps would keep the node that ran it last. */
    private @Nullable WeakReference<ActionHandle> latest;

    /** For a recipe that calls a function: it is set once there is a peer to hold that. */
    ScriptAction() {
        this(Actions.delayTime(0));
    }

    ScriptAction(Action action) {
        this.action = action;
    }

    void startedAs(ActionHandle run) {
        latest = new WeakReference<>(run);
    }

    /** Returns the run that {@code runAction} started last, unless it is over. */
    @Nullable
    ActionHandle activeRun() {
        ActionHandle run = latest == null ? null : latest.get();
        return run != null && run.isActive() ? run : null;
    }
}
