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
        Extras extras = Extras.of(node);
        if (extras.indexInShares == UNLISTED) {
            Children siblings = requireNonNull(parent.children);
            if (siblings.placedByShare == null) {
                siblings.placedByShare = new ArrayList<>();
            }
            extras.indexInShares = siblings.placedByShare.size();
            siblings.placedByShare.add(node);
        }
        node.teleport(share.x() * parent.width, share.y() * parent.height);
        extras.normalizedPosition = share;
    }

    static void placeChildren(Node parent) {
        List<Node> listed = parent.children == null ? null : parent.children.placedByShare;
        if (listed != null) {
            // From the back, since the list shrinks by those that have since been placed in points.
            for (int i = listed.size() - 1; i >= 0; i = Math.min(i, listed.size()) - 1) {
                place(listed.get(i));
            }
        }
    }

    /** Takes a node off its parent's list, if it is there. */
    static void forget(Node node) {
        int index = node.extras == null ? UNLISTED : node.extras.indexInShares;
        if (index != UNLISTED) {
            List<Node> listed = requireNonNull(requireNonNull(requireNonNull(node.parent).children).placedByShare);
            Node last = listed.get(listed.size() - 1);
            listed.set(index, last);
            listed.remove(listed.size() - 1);
            Extras.of(last).indexInShares = index;
            Extras.of(node).indexInShares = UNLISTED;
        }
    }
}
