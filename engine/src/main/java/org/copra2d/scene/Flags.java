package org.copra2d.scene;

/**
 * The bits of {@link Node#flags}, and how a change makes a node and its ancestors dirty.
 *
 * <p>A change stops climbing at the first ancestor that already knows, so it costs constant time on average. A node that
 * its parent culls stays {@link #STALE}, so changing it again costs one test. That is safe because it cannot come into
 * sight without leaving its {@linkplain Extent box}, or an ancestor's moving.
 */
final class Flags {
    // What is out of date

    /** The last frame's quads of this subtree. */
    static final int STALE = 1;

    /** Those of every node in it, since their place or their inherited colour has changed. */
    static final int MOVED = 1 << 1;

    /** Its own quads, in more than their place. */
    static final int RESTYLED = 1 << 2;

    /** Its subtree's cache, since more has changed than how it lies in its parent. Measuring clears it for a leaf. */
    static final int INSIDE = 1 << 3;

    /** Its box. */
    static final int BOX = 1 << 4;

    /** Its content, since a child's box has changed. */
    static final int CONTENT = 1 << 5;

    /** The bounds and the cache of what it draws itself. */
    static final int OWN = 1 << 6;

    /** Its place in its parent's {@link ChildGrid}. Only a grid clears it, so other nodes never have it to set. */
    static final int UNFILED = 1 << 21;

    /** What a new node starts with. */
    static final int DIRTY = STALE | MOVED | BOX | CONTENT | OWN | UNFILED;

    // What measuring has found

    /** Its box holds it at any rotation. */
    static final int ROUND = 1 << 7;

    /** It draws nothing itself. */
    static final int BLANK = 1 << 8;

    /** It draws so little that testing its bounds would cost as much as drawing it. */
    static final int SMALL = 1 << 9;

    /** Its {@linkplain Node#cache cache} holds all that its subtree draws, unless it has {@link #BOX} or {@link #INSIDE}. */
    static final int CACHED = 1 << 10;

    /** Its draw must be called in every frame. */
    static final int LIVE = 1 << 11;

    // What kind of node it is

    /** It overrides {@link Node#visit}, or has a shader for its tree. */
    static final int WRAPS = 1 << 12;

    /** It has or has had children. */
    static final int PARENT = 1 << 13;

    /** Its children have a {@link Crowd}. */
    static final int CROWDED = 1 << 14;

    /** Its children inherit its opacity. */
    static final int CASCADES_OPACITY = 1 << 15;

    /** They inherit its colour. */
    static final int CASCADES_COLOR = 1 << 16;

    /** The walk is among its children, or in its visit. */
    static final int WALKING = 1 << 17;

    /** It has a {@link ViewFilter}, and so is never cached. */
    static final int FILTERED = 1 << 18;

    /** It sorts its children by y. */
    static final int SORTS_BY_Y = 1 << 19;

    /** Its parent does. */
    static final int SORTED_BY_Y = 1 << 20;

    /** It has a shader for what it draws itself, and so that is never cached. */
    static final int SHADED = 1 << 24;

    private Flags() {}

    /** Sets or clears a flag that says what kind of node it is. */
    static void set(Node node, int flag, boolean on) {
        node.flags = on ? node.flags | flag : node.flags & ~flag;
    }

    /** Follows a change to what a node draws. */
    static void redrawn(Node node) {
        mark(node, STALE | RESTYLED | INSIDE | BOX | CONTENT | OWN | UNFILED);
    }

    /** Follows one that leaves its bounds as they are, which needs no measuring unless its quads may be in a cache. */
    static void redrawnInPlace(Node node) {
        if ((node.flags & (CACHED | PARENT)) == 0) {
            mark(node, STALE);
        } else {
            redrawn(node);
        }
    }

    /** Follows a change of colour, blend mode or global z, which leaves the bounds as they are. */
    static void restyled(Node node) {
        mark(node, STALE | MOVED | RESTYLED | ((node.flags & PARENT) == 0 ? 0 : INSIDE));
    }

    /** Follows a change of visibility, or of the transform apart from the next three. */
    static void reshaped(Node node) {
        mark(node, STALE | MOVED | BOX | UNFILED);
    }

    /** Follows a change of position. */
    static void moved(Node node) {
        boolean boxed = Math.abs(node.x - node.boxedX) <= node.slack && Math.abs(node.y - node.boxedY) <= node.slack;
        mark(node, STALE | MOVED | UNFILED | (boxed ? 0 : BOX));
    }

    /** Follows a change of rotation. */
    static void turned(Node node) {
        mark(node, STALE | MOVED | UNFILED | ((node.flags & ROUND) == 0 ? BOX : 0));
    }

    /** Follows a change of scale. */
    static void scaled(Node node) {
        Extent extent = node.extent;
        boolean boxed = extent != null && extent.holdsScale(node.scaleX, node.scaleY);
        if (extent != null) {
            extent.scaled = true;
        }
        mark(node, STALE | MOVED | UNFILED | (boxed ? 0 : BOX));
    }

    /** Follows a node's being added to a parent or taken from one. None of its quads are where they were. */
    static void reparented(Node node) {
        node.flags |= STALE | MOVED;
        node.quadCount = 0;
        node.block = null;
    }

    /** Follows a child's being added, removed or reordered. */
    static void rearranged(Node parent) {
        if ((parent.flags & PARENT) == 0) {
            // That was only its own drawing.
            parent.cache = null;
        }
        mark(parent, STALE | INSIDE | BOX | CONTENT | PARENT);
    }

    /** Sets some of a node's flags, among them {@link #STALE}, and tells its ancestors unless it had them all. */
    static void mark(Node node, int flags) {
        if ((node.flags & flags) != flags) {
            spread(node, flags);
        }
    }

    /** Does the same, and tells them in any case. */
    static void spread(Node node, int flags) {
        if ((flags & ~node.flags & UNFILED) != 0) {
            ChildGrid.changed(node);
        }
        node.flags |= flags;
        boolean bounds = (flags & BOX) != 0;
        int above = bounds ? STALE | INSIDE | BOX | CONTENT : STALE | INSIDE;
        for (Node child = node, parent = node.parent; parent != null; parent = parent.parent) {
            if (bounds && (parent.flags & CROWDED) != 0) {
                Crowd.of(parent).remeasure(child.index);
            } else if (child.block != null) {
                child.block.stale |= 1L << child.index;
            }
            if ((parent.flags & above) == above) {
                return;
            }
            parent.flags |= above;
            child = parent;
        }
    }
}
