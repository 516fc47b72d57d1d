package org.copra2d.scene;

import org.copra2d.math.Affine;
import org.copra2d.scheduler.FixedStep;
import org.copra2d.scheduler.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Draws a node between where it was before the last fixed step and where it is now. The old position is noted by the
 * first move in a fixed step, so there is no pass over the nodes and one that stands still costs nothing.
 */
final class Interpolation {
    /** The fixed step that last moved the node, or null if it has been placed since. */
    private @Nullable FixedStep movedBy;

    private long stepNumber;
    private boolean smooth;
    private float fromX;
    private float fromY;

    void beforeMove(Node node) {
        FixedStep running = runningFor(node);
        if (running == null) {
            movedBy = null;
        } else if (running != movedBy || running.getCount() != stepNumber) {
            start(running, true);
            fromX = node.x;
            fromY = node.y;
        }
    }

    /** Keeps the node from being drawn anywhere but at its position until a later fixed step moves it. */
    void cut(Node node) {
        FixedStep running = runningFor(node);
        movedBy = null;
        if (running != null) {
            start(running, false);
        }
    }

    /** Sets {@code result} to the map from the node's space to its parent's, as it is drawn, and returns it. */
    Affine toParent(Node node, Affine result) {
        if (movedBy == null || !smooth || movedBy.getCount() != stepNumber) {
            return Transform.toParent(node, result);
        }
        // The next frame draws it further on.
        Flags.moved(node);
        float progress = (float) movedBy.getProgress();
        return Transform.toParent(
                node, fromX + (node.x - fromX) * progress, fromY + (node.y - fromY) * progress, node.rotation, result);
    }

    private void start(FixedStep running, boolean smoothly) {
        movedBy = running;
        stepNumber = running.getCount();
        smooth = smoothly;
    }

    private static @Nullable FixedStep runningFor(Node node) {
        if (node.director == null) {
            return null;
        }
        Scheduler scheduler = node.director.getScheduler();
        if (scheduler.getFixedStep().isRunning()) {
            return scheduler.getFixedStep();
        }
        return scheduler.getRealTimeFixedStep().isRunning() ? scheduler.getRealTimeFixedStep() : null;
    }
}
