package org.copra2d.lua;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.copra2d.scene.Node;
import org.copra2d.scene.NodeEvent;
import org.jspecify.annotations.Nullable;

/** A node's peer. As the node's lifecycle listener, it lives as long as the node does. */
final class NodePeer extends Peer implements Consumer<NodeEvent> {
    final Node node;
    final Set<Routine> routines = new LinkedHashSet<>();

    boolean givenToJava;

    /** Whether the engine has been given it, and has not cleaned it up since. */
    boolean withEngine;

    boolean cleanedUp;
    int retains;

    private @Nullable NodeEvent lastEvent;
    private @Nullable Held update;
    private @Nullable Held lifecycleHandler;
    private @Nullable Held tapHandler;

    NodePeer(Session session, Node node, BoundClass<?> type) {
        super(session, node, type);
        this.node = node;
        node.addLifecycleListener(this);
    }

    /** Tells whether Java is entitled to keep the node, and to find its Lua half still there. */
    boolean mayBeHeldByJava() {
        return !madeByScript || givenToJava || withEngine || retains > 0;
    }

    /** Tells whether a running node is about to stop, and has had its last event before it does. */
    boolean isExiting() {
        return lastEvent == NodeEvent.EXIT;
    }

    /** Returns the root of the node's tree. */
    Node top() {
        Node top = node;
        for (Node above = node; above != null; above = above.getParent()) {
            top = above;
        }
        return top;
    }

    void scheduleUpdate(Held callback, int priority) {
        node.timers().scheduleUpdate(callback, priority);
        update = replace(update, callback.undoneBy(node::unscheduleUpdate));
    }

    void unscheduleUpdate() {
        node.unscheduleUpdate();
        update = replace(update, null);
    }

    void setLifecycleHandler(@Nullable Held handler) {
        lifecycleHandler = replace(lifecycleHandler, handler);
    }

    void setTapHandler(@Nullable Held handler) {
        if (!madeByScript) {
            throw new IllegalArgumentException(node + " was made in Java, and calls what Java gave it");
        }
        tapHandler = replace(tapHandler, handler);
    }

    void tapped() {
        if (tapHandler != null) {
            tapHandler.callWith(node.getTag(), node);
        }
    }

    @Override
    public void accept(NodeEvent event) {
        if (!session.isUsable()) {
            return;
        }
        session.peers.wake(this);
        withEngine = true;
        lastEvent = event;
        if (event == NodeEvent.EXIT) {
            session.sweeper.doubt(this);
            forEachPart(session.sweeper::doubtWithParts);
        }
        try {
            if (lifecycleHandler != null) {
                lifecycleHandler.callWith(nameOf(event));
            }
        } finally {
            cleanedUp = event == NodeEvent.CLEANUP && !node.isRunning();
            if (cleanedUp) {
                update = replace(update, null);
                List.copyOf(routines).forEach(Routine::stop);
                withEngine = !cleanedUp;
            }
        }
    }

    @Override
    void freed() {
        super.freed();
        node.removeLifecycleListener(this);
    }

    @Override
    void takeDown() {
        node.removeLifecycleListener(this);
        super.takeDown();
        Node parent = node.getParent();
        if (madeByScript && parent != null && !session.peers.isMadeByScript(parent)) {
            node.removeFromParent();
        }
    }

    private static @Nullable Held replace(@Nullable Held old, @Nullable Held replacement) {
        if (old != null) {
            old.release();
        }
        return replacement;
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
