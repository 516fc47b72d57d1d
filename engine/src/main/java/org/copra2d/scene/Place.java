package org.copra2d.scene;

import org.jspecify.annotations.Nullable;

/** Where a node is in the tree and in its lifecycle, and what it is found by. */
final class Place {
    @Nullable
    Node parent;

    @Nullable
    Children children;

    // Among the parent's children.
    int index;
    int localZ;
    long arrival;

    Lifecycle.Stage stage = Lifecycle.Stage.OUT;
    boolean cleanupWaits;

    /** The cleanup that has called the node's hook and is not over yet. */
    @Nullable
    Cleanup cleanup;

    @Nullable
    LifecycleListeners lifecycleListeners;

    String name = "";
    int tag = Node.NO_TAG;
    boolean checksummed = true;
}
