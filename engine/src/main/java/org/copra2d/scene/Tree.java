package org.copra2d.scene;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.copra2d.scheduler.Faults;
import org.jspecify.annotations.Nullable;

/** Links nodes to their parents and unlinks them, and answers questions about the shape of a tree. */
final class Tree {
    private Tree() {}

    /** Refuses a child that cannot be added, before anything has been changed. */
    static void checkAddable(Node parent, Node child) {
        requireNonNull(child, "child is null");
        parent.checkThread();
        int depth = 0;
        for (Node above = parent; above != null; above = above.parent) {
            if (above == child) {
                throw new IllegalArgumentException("cannot add " + child + " under itself");
            }
            depth++;
        }
        checkFree(child, "add");
        if (depth + heightOf(child) > Node.MAX_DEPTH) {
            throw new IllegalArgumentException("cannot add " + child + " to " + parent
                    + ": the tree would be deeper than 1,000, which is the limit");
        }
    }

    /** Refuses a node that already has a place, for the purpose that {@code verb} names. */
    static void checkFree(Node node, String verb) {
        if (node.parent != null) {
            throw new IllegalArgumentException("cannot " + verb + " " + node + ": it was already added to the parent "
                    + node.parent + "; remove it from there first");
        }
        if (node.place.stage == Lifecycle.Stage.EXITING) {
            throw new IllegalArgumentException(
                    "cannot " + verb + " " + node + " while it is still exiting; post a function that does it");
        }
        if (node.director != null || (node instanceof Scene scene && scene.stack != null)) {
            throw new IllegalArgumentException("cannot " + verb + " " + node + ": a Director already has it");
        }
    }

    static void add(Node parent, Node child, int z) {
        Director director = parent.director;
        if (director == null || parent.place.stage == Lifecycle.Stage.EXITING) {
            link(parent, child, z);
            return;
        }
        Lifecycle.faultsOf(parent).guard(() -> {
            link(parent, child, z);
            Lifecycle.added(parent, child, director);
        });
    }

    private static void link(Node parent, Node child, int z) {
        if (parent.children == null) {
            parent.children = new Children();
        }
        child.localZ = z;
        child.parent = parent;
        Flags.set(child, Flags.SORTED_BY_Y, parent.isSortChildrenByY());
        parent.children.add(child);
        ChildGrid.added(parent, child);
        Shares.place(child);
        Flags.reparented(child);
        Flags.rearranged(parent);
    }

    static void remove(Node parent, Node child, boolean cleanup) {
        requireNonNull(child, "child is null");
        parent.checkThread();
        if (child.parent == parent) {
            Faults faults = Lifecycle.faultsOf(parent);
            faults.guard(() -> Lifecycle.remove(parent, child, cleanup, faults));
        } else if (child.parent != null) {
            throw new IllegalArgumentException(
                    "cannot remove " + child + " from " + parent + ": its parent is " + child.parent);
        }
    }

    static void removeAll(Node parent, boolean cleanup) {
        Faults faults = Lifecycle.faultsOf(parent);
        faults.guard(() -> {
            for (Node child : childrenOf(parent)) {
                if (child.parent == parent) {
                    Lifecycle.remove(parent, child, cleanup, faults);
                }
            }
        });
    }

    static void cleanUp(Node node) {
        Faults faults = Lifecycle.faultsOf(node);
        faults.guard(() -> new Cleanup(faults, true).run(node));
    }

    static void resized(Node node) {
        Shares.placeChildren(node);
        if (node.parent != null) {
            node.parent.childResized(node);
        }
    }

    static void reorder(Node node, int z) {
        node.checkThread();
        node.localZ = z;
        if (node.parent != null) {
            requireNonNull(node.parent.children).reorder(node);
            Flags.rearranged(node.parent);
            drawOrderChanged(node);
        }
    }

    static void sortByY(Node parent, boolean sort) {
        if (sort != parent.isSortChildrenByY()) {
            Flags.set(parent, Flags.SORTS_BY_Y, sort);
            for (Node child : childrenOf(parent)) {
                Flags.set(child, Flags.SORTED_BY_Y, sort);
                reorder(child, child.localZ);
            }
        }
    }

    static void drawOrderChanged(Node node) {
        if (node.director != null) {
            node.director.loop.dispatcher.drawOrderChanged();
        }
    }

    static void unlink(Node parent, Node child) {
        requireNonNull(parent.children).remove(child);
        ChildGrid.removed(parent, child);
        Shares.forget(child);
        child.parent = null;
        Flags.set(child, Flags.SORTED_BY_Y, false);
        child.place.removed = true;
        // It counts only if a hook has removed it in the middle of its exit, while those below it still listen.
        drawOrderChanged(child);
        Flags.reparented(child);
        Flags.rearranged(parent);
    }

    /** Walking the list of a childless node allocates nothing, which would not be so with {@code List.of()}. */
    static List<Node> childrenOf(Node node) {
        return node.children == null ? Collections.emptyList() : node.children.snapshot();
    }

    static Node childAt(Node node, int place) {
        node.checkThread();
        Objects.checkIndex(place, node.getChildrenCount());
        return requireNonNull(node.children).get(place);
    }

    /** Has the scenes and layers in a running tree follow a change of the visible region. */
    static void refit(@Nullable Node node) {
        if (node != null && node.director != null) {
            node.fitTo(node.director);
            childrenOf(node).forEach(Tree::refit);
        }
    }

    static Node rootOf(Node node) {
        return node.parent == null ? node : rootOf(node.parent);
    }

    /** Compares two nodes of one tree by when they are visited. */
    static int compareVisits(Node a, Node b) {
        return compareVisits(a, depthOf(a), b, depthOf(b));
    }

    private static int compareVisits(Node a, int depthOfA, Node b, int depthOfB) {
        if (a == b) {
            return 0;
        }
        if (depthOfA < depthOfB) {
            return -compareVisits(b, depthOfB, a, depthOfA);
        }
        Node aboveA = requireNonNull(a.parent);
        if (aboveA == b) {
            return a.localZ < 0 ? -1 : 1;
        }
        return aboveA == b.parent ? Children.compare(a, b) : compareVisits(aboveA, depthOfA - 1, b, depthOfB);
    }

    private static int depthOf(Node node) {
        return node.parent == null ? 0 : 1 + depthOf(node.parent);
    }

    private static int heightOf(Node node) {
        int height = 0;
        for (int i = 0; node.children != null && i < node.children.end(); i++) {
            Node child = node.children.at(i);
            if (child != null) {
                height = Math.max(height, 1 + heightOf(child));
            }
        }
        return height;
    }
}
