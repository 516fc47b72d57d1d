package org.copra2d.replay;

import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/** Finds a node's state. Java has no map that both holds its keys weakly and goes by their identity. */
final class NodeStates {
    private @Nullable NodeState[] buckets = new NodeState[64];
    private int size;

    /** Returns the state that a node has under this parent, or null. */
    @Nullable
    NodeState find(Node node, NodeState parent) {
        NodeState state = buckets[bucketOf(System.identityHashCode(node))];
        while (state != null && (state.node() != node || state.parent != parent)) {
            state = state.next;
        }
        return state;
    }

    void add(NodeState state) {
        if (++size > buckets.length) {
            grow();
        }
        link(state);
    }

    /** Takes out a state that was added. */
    void remove(NodeState state) {
        int bucket = bucketOf(state.hash);
        if (buckets[bucket] == state) {
            buckets[bucket] = state.next;
        }
        for (NodeState each = buckets[bucket]; each != null; each = each.next) {
            if (each.next == state) {
                each.next = state.next;
            }
        }
        state.next = null;
        size--;
    }

    void clear() {
        buckets = new NodeState[1];
        size = 0;
    }

    private void grow() {
        @Nullable NodeState[] old = buckets;
        buckets = new NodeState[2 * old.length];
        for (NodeState first : old) {
            for (NodeState state = first; state != null; ) {
                NodeState next = state.next;
                link(state);
                state = next;
            }
        }
    }

    private void link(NodeState state) {
        int bucket = bucketOf(state.hash);
        state.next = buckets[bucket];
        buckets[bucket] = state;
    }

    private int bucketOf(int hash) {
        return hash & (buckets.length - 1);
    }
}
