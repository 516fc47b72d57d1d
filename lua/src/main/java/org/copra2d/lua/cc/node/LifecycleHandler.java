package org.copra2d.lua.cc.node;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.lua.bind.LuaRef;
import org.copra2d.scene.Node;
import org.copra2d.scene.NodeEvent;

/**
 * Tells a script of a node's life in cocos2d-x's order: of cleanup before the children, and of the rest after them.
 *
 * @param ofCleanup whether this one passes on cleanup alone, or all the rest
 */
record LifecycleHandler(LuaObject owner, boolean ofCleanup) implements Consumer<NodeEvent> {
    private static final String KEY = "lifecycle handler";

    /** Has a function hear the node's events, in place of any other. A node takes equal listeners only once. */
    static void register(Node node, LuaObject owner, Object function) {
        LifecycleHandler beforeChildren = new LifecycleHandler(owner, true);
        LifecycleHandler afterChildren = new LifecycleHandler(owner, false);
        node.addLifecycleListener(beforeChildren);
        node.addLifecycleListenerAfterChildren(afterChildren);
        owner.put(KEY, function);
        requireNonNull(owner.get(KEY)).undoneBy(() -> {
            node.removeLifecycleListener(beforeChildren);
            node.removeLifecycleListener(afterChildren);
        });
    }

    static void unregister(LuaObject owner) {
        LuaRef function = owner.get(KEY);
        if (function != null) {
            function.cancel();
        }
    }

    @Override
    public void accept(NodeEvent event) {
        LuaRef function = owner.get(KEY);
        if (function != null && ofCleanup == (event == NodeEvent.CLEANUP)) {
            function.callWith(nameOf(event));
        }
    }

    private static String nameOf(NodeEvent event) {
        return switch (event) {
            case ENTER -> "enter";
            case ENTER_TRANSITION_DID_FINISH -> "enterTransitionFinish";
            case EXIT_TRANSITION_DID_START -> "exitTransitionStart";
            case EXIT -> "exit";
            case CLEANUP -> "cleanup";
        };
    }
}
