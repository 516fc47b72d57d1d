package org.copra2d.camera;

import org.copra2d.action.DrawnPosition;
import org.copra2d.internal.math.Turn;
import org.copra2d.math.Affine;
import org.copra2d.math.Rect;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.scene.Projection;
import org.jspecify.annotations.Nullable;

/**
 * Where a {@link Camera} is, and how it moves.
 *
 * <p>It looks at its target twice in a frame. What has changed before the step is a jump, and what changes in the step is
 * an even move. It goes by where the target is drawn, so an interpolated one stands still on the screen.
 */
final class Rig {
    final Track x = new Track();
    final Track y = new Track();
    final Shake shake = new Shake();

    float zoom = 1;
    float rotation;
    double smoothing;
    float offsetX;
    float offsetY;

    @Nullable
    Rect bounds;

    /** The part of the world that decides the zoom, if any. */
    @Nullable
    Rect fitted;

    /** Until it is placed, it shows the world as a plain node would. */
    boolean placed;

    /** Whether it has been drawn or put somewhere. Until then it has nothing to glide from. */
    boolean started;

    @Nullable
    Node target;

    /** Whether the target was in the world at the last look, and its lower left corner there. */
    boolean targetFound;

    float cornerX;
    float cornerY;

    private final World world;
    private final Viewport viewport;
    private final Affine toWorld = new Affine();
    private final Affine scratch = new Affine();
    private @Nullable DrawnPosition targetDrawn;
    private double targetX;
    private double targetY;
    private double time;

    Rig(World world, Viewport viewport) {
        this.world = world;
        this.viewport = viewport;
    }

    void place(double newX, double newY) {
        x.place(newX);
        y.place(newY);
        placed = true;
    }

    void follow(@Nullable Node node) {
        refit();
        if (placed) {
            place(x.position(), y.position());
        }
        target = node;
        targetDrawn = node == null ? null : node.drawnPosition();
        targetFound = false;
    }

    void jumpToTarget() {
        if (findTarget()) {
            place(targetX, targetY);
        }
    }

    /** Follows the target to where it is now, over the time that the world's clock has gone on since the last look. */
    void advance() {
        double seconds = now() - time;
        time = now();
        refit();
        boolean wasFound = targetFound;
        double fromX = targetX;
        double fromY = targetY;
        if (findTarget()) {
            placed = true;
            x.move(wasFound ? fromX : targetX, targetX, seconds, smoothing);
            y.move(wasFound ? fromY : targetY, targetY, seconds, smoothing);
        }
    }

    /** Takes in the viewport's size and the settings that depend on it. Until it has started, it stays on its target. */
    void refit() {
        if (!started) {
            jumpToTarget();
        }
        viewport.measure();
        float cos = Math.abs(Turn.cos(Turn.reduce(rotation)));
        float sin = Math.abs(Turn.sin(Turn.reduce(rotation)));
        if (fitted != null && !viewport.isEmpty()) {
            zoom = Camera.limitZoom(Math.min(
                    viewport.width / (cos * fitted.width() + sin * fitted.height()),
                    viewport.height / (sin * fitted.width() + cos * fitted.height())));
        }
        double reachX = (cos * viewport.width + sin * viewport.height) / 2.0 / zoom;
        double reachY = (sin * viewport.width + cos * viewport.height) / 2.0 / zoom;
        x.limit(
                bounds == null ? Double.NEGATIVE_INFINITY : bounds.x(),
                bounds == null ? Double.POSITIVE_INFINITY : bounds.maxX(),
                reachX);
        y.limit(
                bounds == null ? Double.NEGATIVE_INFINITY : bounds.y(),
                bounds == null ? Double.POSITIVE_INFINITY : bounds.maxY(),
                reachY);
        if (!placed) {
            x.place(viewport.restX() / zoom);
            y.place(viewport.restY() / zoom);
        }
    }

    /** Sets {@code result} to the map from the world to the space of the viewport's node, and returns it. */
    Affine toViewport(Affine result) {
        refit();
        // The camera turns clockwise, so the picture turns the other way.
        float cos = Turn.cos(Turn.reduce(rotation)) * zoom;
        float sin = Turn.sin(Turn.reduce(rotation)) * zoom;
        double strength = shake.strength(now());
        double middleX = viewport.x + viewport.width / 2.0 + strength * Shake.swing(0, now());
        double middleY = viewport.y + viewport.height / 2.0 + strength * Shake.swing(1, now());
        return result.set(cos, sin, 0 - sin, cos, (float) (middleX - (cos * x.position() - sin * y.position())), (float)
                (middleY - (sin * x.position() + cos * y.position())));
    }

    double now() {
        return world.timers().getTime();
    }

    /** Sets {@code result} to the map from a node's space to the world's as it is drawn, or returns false. */
    private boolean measure(@Nullable Node node, Affine result) {
        result.set(1, 0, 0, 1, 0, 0);
        for (Node above = node; above != world; above = FoundNodes.parentOf(above)) {
            if (above == null) {
                return false;
            }
            result.setProduct(Projection.drawnTransform(above, scratch), result);
        }
        return true;
    }

    private boolean findTarget() {
        targetFound = false;
        if (target == null || targetDrawn == null || !measure(FoundNodes.parentOf(target), toWorld)) {
            return false;
        }
        float foundX = toWorld.mapX(targetDrawn.x(), targetDrawn.y());
        float foundY = toWorld.mapY(targetDrawn.x(), targetDrawn.y());
        if (Float.isFinite(foundX) && Float.isFinite(foundY)) {
            targetX = (double) foundX + offsetX;
            targetY = (double) foundY + offsetY;
            toWorld.setProduct(toWorld, Projection.drawnTransform(target, scratch));
            cornerX = toWorld.tx();
            cornerY = toWorld.ty();
            targetFound = true;
        }
        return targetFound;
    }
}
