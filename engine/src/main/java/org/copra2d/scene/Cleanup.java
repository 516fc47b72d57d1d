package org.copra2d.scene;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.scheduler.Faults;

/**
 * One cleanup of a subtree. Its nodes stay marked until it is over, so that a hook which removes one that has had its
 * turn, itself included, does not have it cleaned up again.
 */
final class Cleanup {
    final Faults faults;

    /** Those below the root that it may have marked. */
    private final List<Node> marked = new ArrayList<>();

    /** Whether running nodes are cleaned up too. Otherwise one is running only if a hook has put it back. */
    private final boolean inPlace;

    Cleanup(Faults faults) {
        this(faults, false);
    }

    Cleanup(Faults faults, boolean inPlace) {
        this.faults = faults;
        this.inPlace = inPlace;
    }

    void run(Node root) {
        try {
            visit(root);
        } finally {
            unmark(root);
            marked.forEach(this::unmark);
        }
    }

    private void unmark(Node node) {
        if (node.place.cleanup == this) {
            node.place.cleanup = null;
        }
    }

    private void visit(Node node) {
        if (!inPlace) {
            node.place.cleanupWaits = node.place.stage == Lifecycle.Stage.EXITING;
        }
        if ((!inPlace && node.place.stage != Lifecycle.Stage.OUT) || node.place.cleanup != null) {
            return;
        }
        node.place.cleanup = this;
        Hook.CLEAN_UP.call(node, faults);
        for (Node child : Tree.childrenOf(node)) {
            if (child.parent == node) {
                marked.add(child);
                visit(child);
            }
        }
        Hook.finish(node, faults);
        // After the children, whose hooks may have scheduled something on it, and unless one has put it in a scene.
        if (node.place.cleanup == this) {
            try {
                NodeRuntime.clear(node);
            } catch (Throwable thrown) {
                faults.report(node, "an action's end callback", thrown);
            }
        }
    }
}
