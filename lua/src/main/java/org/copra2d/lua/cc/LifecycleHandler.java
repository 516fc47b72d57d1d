package org.copra2d.lua.cc;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.lua.bind.LuaRef;
import org.copra2d.scene.Node;
import org.copra2d.scene.NodeEvent;

/** Tells a script of a node's life in cocos2d-x's order: of cleanup before the children, and of the rest after them. */
final class LifecycleHandler {
    private static final String KEY = "lifecycle handler";

    private final LuaObject owner;
    private final Consumer<NodeEvent> beforeChildren = event -> tell(event, event == NodeEvent.CLEANUP);
    private final Consumer<NodeEvent> afterChildren = event -> tell(event, event != NodeEvent.CLEANUP);

    private LifecycleHandler(LuaObject owner) {
        this.owner = owner;
    }

    /** Has a function hear the node's events, in place of any other. */
    static void register(Node node, LuaObject owner, Object function) {
        LifecycleHandler handler = owner.state(LifecycleHandler.class, () -> new LifecycleHandler(owner));
        node.addLifecycleListener(handler.beforeChildren);
        node.addLifecycleListenerAfterChildren(handler.afterChildren);
        owner.put(KEY, function);
        requireNonNull(owner.get(KEY)).undoneBy(() -> {
            node.removeLifecycleListener(handler.beforeChildren);
            node.removeLifecycleListener(handler.afterChildren);
        });
    }

    static void unregister(LuaObject owner) {
        LuaRef function = owner.get(KEY);
        if (function != null) {
            function.cancel();
        }
    }

    private void tell(NodeEvent event, boolean isItsTurn) {
        LuaRef function = owner.get(KEY);
        if (isItsTurn && function != null) {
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
