package org.copra2d.replay;

import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/** What a node, or the Director, was like at the last check: 64 bits in each of its slots. */
final class NodeState {
    /** Null for the Director, whose children are the running scene and the notification node. */
    final @Nullable Node node;

    /** The node again, if it adds values. Finding that out in every check would be slow. */
    final @Nullable Checksummed owner;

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
        this.node = node;
        owner = node instanceof Checksummed adding ? adding : null;
        this.parent = parent;
        this.id = id;
        this.born = born;
        for (int slot = 0; slot < slots.length; slot++) {
            slots[slot] = Property.ALL.get(slot).first;
        }
    }
}
