package org.copra2d.scene;

import org.jspecify.annotations.Nullable;

/** Where a node is in its lifecycle, and what it is found by. */
final class Place {
    Lifecycle.Stage stage = Lifecycle.Stage.OUT;
    boolean cleanupWaits;
    boolean hasRun;

    /** Whether it has been taken from a parent since it last entered. */
    boolean removed;

    /** Whether it last exited from the scene that a transition was leaving. */
    boolean leftOutgoingScene;

    /** The cleanup that has called the node's hook and is not over yet. */
    @Nullable
    Cleanup cleanup;

    @Nullable
    LifecycleListeners listeners;

    /** From the end of the children's entering to the start of the node's exit. */
    boolean treeRunning;

    /** Whether it takes the size of the visible region when it enters. */
    boolean screenSized;

    // In the parent's index, if it has one.
    ChildIndex.@Nullable Entry byTag;
    ChildIndex.@Nullable Entry byName;

    // Changed through Lookup, which keeps that index in step.
    String name = "";
    int tag = Node.NO_TAG;

    boolean checksummed = true;

    /** See {@link FoundNodes}. */
    boolean found;
}
