package org.copra2d.scene;

import static java.util.Objects.requireNonNull;
import static org.copra2d.internal.math.Checks.finite;

import org.copra2d.action.DrawnPosition;
import org.copra2d.math.Affine;
import org.copra2d.scheduler.FixedStep;
import org.copra2d.scheduler.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Draws a node between where it was before the last fixed step and where it is now. The old position is noted by the
 * first move in a fixed step, so there is no pass over the nodes and one that stands still costs nothing.
 */
final class Interpolation {
    /** Where a node is drawn, whether or not it is interpolated. */
    record Drawn(Node node) implements DrawnPosition {
        @Override
        public float x() {
            Interpolation own = Extras.interpolationOf(node);
            return own == null ? node.x : own.between(own.fromX, node.x);
        }

        @Override
        public float y() {
            Interpolation own = Extras.interpolationOf(node);
            return own == null ? node.y : own.between(own.fromY, node.y);
        }

        @Override
        public void set(float x, float y) {
            node.checkThread();
            finite("y", y);
            if (finite("x", x) != x() || y != y()) {
                node.setInterpolated(true);
                Interpolation own = requireNonNull(Extras.interpolationOf(node));
                own.movedBy = null;
                own.placed = true;
                own.fromX = x;
                own.fromY = y;
                Flags.moved(node);
            }
        }
    }

    /** The fixed step that last moved the node, or null if it has been placed since. */
    private @Nullable FixedStep movedBy;

    private long stepNumber;
    private boolean smooth;
    private float fromX;
    private float fromY;

    /** Whether it is drawn at "from", where {@link Drawn#set} has put it, until it next moves. */
    private boolean placed;

    void beforeMove(Node node) {
        unplace(node);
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
        unplace(node);
        FixedStep running = runningFor(node);
        movedBy = null;
        if (running != null) {
            start(running, false);
        }
    }

    /** Sets {@code result} to the map from the node's space to its parent's, as it is drawn, and returns it. */
    Affine toParent(Node node, Affine result) {
        if (stepUnderWay() != null) {
            // The next frame draws it further on.
            Flags.moved(node);
        }
        return peek(node, result);
    }

    /** Does the same for someone other than the walk. */
    Affine peek(Node node, Affine result) {
        return Transform.toParent(node, between(fromX, node.x), between(fromY, node.y), node.rotation, result);
    }

    private float between(float from, float to) {
        FixedStep step = stepUnderWay();
        return step != null ? from + (to - from) * (float) step.getProgress() : placed ? from : to;
    }

    /** Returns the fixed step whose move is still being drawn, or null. */
    private @Nullable FixedStep stepUnderWay() {
        return movedBy != null && smooth && movedBy.getCount() == stepNumber ? movedBy : null;
    }

    private void unplace(Node node) {
        if (placed) {
            placed = false;
            Flags.moved(node);
        }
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
