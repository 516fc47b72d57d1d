package org.copra2d.lua;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.copra2d.lua.cc.support.CoroutineOwner;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.scene.NodeEvent;
import org.copra2d.scene.Scene;

/** A node's peer. As the node's lifecycle listener, it lives as long as the node does. */
final class NodePeer extends Peer implements Consumer<NodeEvent>, CoroutineOwner {
    final Node node;
    final Set<Routine> routines = new LinkedHashSet<>();

    boolean cleanedUp;

    /** Whether the engine has been given it, and has not cleaned it up since. */
    private boolean withEngine;

    private boolean entered;

    NodePeer(Session session, Node node, BoundClass<?> type) {
        super(session, node, type);
        this.node = node;
        entered = node.isRunning();
        node.addLifecycleListenerAfterChildren(this);
    }

    @Override
    public Collection<?> coroutines() {
        return routines;
    }

    /** Only the record keeps a coroutine from Lua's collector while it waits for one that it has resumed. */
    @Override
    boolean isInUse() {
        return node.isRunning() || (!routines.isEmpty() && routines.stream().anyMatch(Routine::isRunning));
    }

    /** It may if it made the node or has found it, or can get there from a node that is not as dead as this one. */
    @Override
    boolean mayBeHeldByJava() {
        if (!madeByScript || FoundNodes.wasFound(node) || withEngine || node instanceof Scene) {
            return true;
        }
        for (Node neighbour : neighbours()) {
            Peer other = session.peers.find(neighbour);
            if (other == null || other.state != State.LOOSE) {
                return true;
            }
        }
        return false;
    }

    /** Returns the node's children and its parent. */
    List<Node> neighbours() {
        Node parent = FoundNodes.parentOf(node);
        List<Node> children = FoundNodes.childrenOf(node);
        return parent == null
                ? children
                : Stream.concat(children.stream(), Stream.of(parent)).toList();
    }

    /** Returns the root of the node's tree. */
    Node top() {
        Node top = node;
        for (Node above = node; above != null; above = FoundNodes.parentOf(above)) {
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
            session.peers.noteChange();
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
        Node parent = FoundNodes.parentOf(node);
        if (madeByScript && parent != null && !session.peers.isMadeByScript(parent)) {
            node.removeFromParent();
        }
    }
}
