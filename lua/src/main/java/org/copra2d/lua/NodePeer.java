package org.copra2d.lua;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.copra2d.scene.Node;
import org.copra2d.scene.NodeEvent;

/** A node's peer. As the node's lifecycle listener, it lives as long as the node does. */
final class NodePeer extends Peer implements Consumer<NodeEvent> {
    final Node node;
    final Set<Routine> routines = new LinkedHashSet<>();

    boolean givenToJava;

    /** Whether the engine has been given it, and has not cleaned it up since. */
    boolean withEngine;

    boolean cleanedUp;

    private boolean entered;

    NodePeer(Session session, Node node, BoundClass<?> type) {
        super(session, node, type);
        this.node = node;
        entered = node.isRunning();
        node.addLifecycleListenerAfterChildren(this);
    }

    /** Tells whether Java is entitled to keep the node, and to find its Lua half still there. */
    boolean mayBeHeldByJava() {
        return !madeByScript || givenToJava || withEngine || retains > 0;
    }

    /** Returns the root of the node's tree. */
    Node top() {
        Node top = node;
        for (Node above = node; above != null; above = above.getParent()) {
            top = above;
        }
        return top;
    }

    @Override
    public void accept(NodeEvent event) {
        if (!session.isUsable()) {
            return;
        }
        session.peers.wake(this);
        cleanedUp = event == NodeEvent.CLEANUP && !node.isRunning();
        withEngine = !cleanedUp;
        if (event == NodeEvent.EXIT) {
            session.sweeper.doubt(this);
            forEachPart(session.sweeper::doubtWithParts);
        }
        // A node that a cleanup handler has put back in a scene keeps its timers.
        if (cleanedUp || (event == NodeEvent.CLEANUP && entered)) {
            List.copyOf(routines).forEach(Routine::stop);
        }
        entered = event != NodeEvent.EXIT && node.isRunning();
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
}
