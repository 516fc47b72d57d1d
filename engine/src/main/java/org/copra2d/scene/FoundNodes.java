package org.copra2d.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a game can have come by a node through the tree. A scripting language needs to know: it can free a
 * removed node of its own at once, unless Java may have kept it.
 *
 * <p>A node is <em>found</em> once a getter of {@link Node}, such as {@link Node#getParent()} or
 * {@link Node#getChildren()}, has returned it. The methods here give the same answers and find nothing, so they are only
 * for code that keeps no node.
 */
public final class FoundNodes {
    private FoundNodes() {}

    /** Tells whether a node has ever been found. */
    public static boolean wasFound(Node node) {
        return node.place.found;
    }

    /** Notes that a node has been found in some other way. */
    public static void markFound(Node node) {
        node.place.found = true;
    }

    /** Like {@link Node#getParent()}. */
    public static @Nullable Node parentOf(Node node) {
        return node.parent;
    }

    /** Like {@link Node#getChildren()}. */
    public static List<Node> childrenOf(Node node) {
        node.checkThread();
        return Tree.childrenOf(node);
    }

    /** Like {@link Node#getChildAt}. */
    public static Node childAt(Node node, int index) {
        return Tree.childAt(node, index);
    }

    /** Like {@link Node#getChildByName}. */
    public static @Nullable Node childByName(Node node, String name) {
        return Lookup.byName(node, name, false);
    }

    /** Like {@link Node#getChildByTag}. */
    public static @Nullable Node childByTag(Node node, int tag) {
        return Lookup.byTag(node, tag);
    }

    static @Nullable Node found(@Nullable Node node) {
        if (node != null) {
            markFound(node);
        }
        return node;
    }
}
