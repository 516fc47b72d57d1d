package org.copra2d.scene;

import org.jspecify.annotations.Nullable;

/**
 * Says which views show a node and all below it. A view is whatever {@link Visit#setView} was given, usually a camera.
 * A filter's answers must not change: give the node a new one instead.
 */
@FunctionalInterface
public interface ViewFilter {
    /** Tells whether a view shows the node. It is given null outside any view. */
    boolean isShownIn(@Nullable Object view);

    /** Returns a node's own filter, or null if it has none. */
    static @Nullable ViewFilter of(Node node) {
        return node.extras == null ? null : node.extras.viewFilter;
    }

    /** Gives a node a filter in place of the one that it has, or none. */
    static void set(Node node, @Nullable ViewFilter filter) {
        node.checkThread();
        if (filter != of(node)) {
            Extras.of(node).viewFilter = filter;
            node.flags = filter == null ? node.flags & ~Flags.FILTERED : node.flags | Flags.FILTERED;
            Flags.redrawn(node);
            Flags.reshaped(node);
        }
    }

    /** Tells whether a node's own filter, if it has one, lets a view show it. */
    static boolean allows(Node node, @Nullable Object view) {
        ViewFilter filter = of(node);
        return filter == null || filter.isShownIn(view);
    }
}
