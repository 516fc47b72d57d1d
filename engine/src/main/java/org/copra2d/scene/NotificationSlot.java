package org.copra2d.scene;

import org.copra2d.scheduler.Faults;
import org.jspecify.annotations.Nullable;

/** Holds the node that outlives scenes, and enters and exits it as a {@link SceneStack} does a scene. */
final class NotificationSlot {
    private final SceneStack scenes;
    private final Faults faults;
    private @Nullable Node node;

    NotificationSlot(SceneStack scenes, Faults faults) {
        this.scenes = scenes;
        this.faults = faults;
    }

    @Nullable
    Node node() {
        return node;
    }

    void set(@Nullable Node next, Director director) {
        if (next != node) {
            if (next != null) {
                Tree.checkFree(next, "show");
            }
            faults.guard(() -> swap(next, director));
        }
    }

    private void swap(@Nullable Node next, Director director) {
        Node old = node;
        node = null;
        if (old != null) {
            Lifecycle.exit(old);
            new Cleanup(faults).run(old);
        }
        // The old node's hooks may have set another, or found a use for this one.
        if (next != null && node == null && !scenes.isClosed()) {
            Tree.checkFree(next, "show");
            node = next;
            Lifecycle.enter(next, director);
            Lifecycle.finishEntering(next);
        }
    }
}
