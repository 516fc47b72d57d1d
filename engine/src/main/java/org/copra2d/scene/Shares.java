package org.copra2d.scene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.math.Vec2;

/**
 * Keeps the nodes that have a normalized position at their shares of their parent's size. The parent lists them, so
 * that resizing it costs nothing for its other children.
 */
final class Shares {
    static final int UNLISTED = -1;

    private Shares() {}

    /** Places a node that has a normalized position, if it has a parent. */
    static void place(Node node) {
        Node parent = node.parent;
        Vec2 share = node.extras == null ? null : node.extras.normalizedPosition;
        if (parent == null || share == null) {
            forget(node);
            return;
        }
        if (node.place.indexInShares == UNLISTED) {
            if (parent.place.placedByShare == null) {
                parent.place.placedByShare = new ArrayList<>();
            }
            node.place.indexInShares = parent.place.placedByShare.size();
            parent.place.placedByShare.add(node);
        }
        node.teleport(share.x() * parent.width, share.y() * parent.height);
        Extras.of(node).normalizedPosition = share;
    }

    static void placeChildren(Node parent) {
        List<Node> listed = parent.place.placedByShare;
        if (listed != null) {
            // From the back, since the list shrinks by those that have since been placed in points.
            for (int i = listed.size() - 1; i >= 0; i = Math.min(i, listed.size()) - 1) {
                place(listed.get(i));
            }
        }
    }

    /** Takes a node off its parent's list, if it is there. */
    static void forget(Node node) {
        int index = node.place.indexInShares;
        if (index != UNLISTED) {
            List<Node> listed = requireNonNull(requireNonNull(node.parent).place.placedByShare);
            Node last = listed.get(listed.size() - 1);
            listed.set(index, last);
            listed.remove(listed.size() - 1);
            last.place.indexInShares = index;
            node.place.indexInShares = UNLISTED;
        }
    }
}
