package org.copra2d.replay;

import java.lang.ref.WeakReference;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * What a node, or the Director, was like at the last check: 64 bits in each of its slots. It holds the node weakly, since
 * a script can tell whether a removed node's texture is still in use, and must find the same when it is recorded.
 */
final class NodeState extends WeakReference<@Nullable Node> {
    /** Whether the node is {@link Checksummed}. Finding that out in every check would be slow. */
    final boolean addsValues;

    /** The node's identity hash, by which {@link NodeStates} finds it. */
    final int hash;

    /** The next in its bucket there. */
    @Nullable
    NodeState next;

    final @Nullable NodeState parent;

    /** Made of the parent's, the check that first met the node and its place among the new ones. A replay agrees. */
    final long id;

    /** The number of the check that first met it. */
    final long born;

    /** By {@link Property#slot}, and then the node's own values. */
    long[] slots = new long[Property.COUNT];

    /** The number of the last check that met it, and its place in that walk. */
    long seen;

    int place;

    /** A bit for each slot that changed in that check, and in the one before. */
    long changed;

    long changedBefore;

    /** A label's text, whose bits need no working out while it stays the same object. */
    @Nullable
    String text;

    NodeState(@Nullable Node node, @Nullable NodeState parent, long id, long born) {
        super(node);
        addsValues = node instanceof Checksummed;
        hash = System.identityHashCode(node);
        this.parent = parent;
        this.id = id;
        this.born = born;
        for (int slot = 0; slot < slots.length; slot++) {
            slots[slot] = Property.ALL.get(slot).first;
        }
    }

    /** Is null for the Director, whose children are the running scene and the notification node, and once it is collected. */
    @Nullable
    Node node() {
        return get();
    }
}
