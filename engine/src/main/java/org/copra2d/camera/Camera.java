package org.copra2d.camera;

import static java.util.Objects.requireNonNull;
import static org.copra2d.internal.math.Checks.finite;
import static org.copra2d.internal.math.Checks.length;

import java.util.List;
import org.copra2d.internal.math.Bounds;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.scene.ViewFilter;
import org.copra2d.scheduler.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * Decides which part of a {@link World} is shown, and where. The world has one, and so has each {@link WorldView}.
 *
 * <p>It follows its target after the step, on the world's clock. A setting shows in the getters at once. Lengths are the
 * world's points unless they are said to be the screen's. A number that is not finite, or a negative size or time, is
 * refused with {@link IllegalArgumentException}.
 */
public final class Camera {
    /** The lowest zoom. */
    public static final float MIN_ZOOM = 1e-6f;

    /** The highest zoom. */
    public static final float MAX_ZOOM = 1e6f;

    final Viewport viewport;
    final Rig rig;
    final Lens lens;

    /** The number of its last drawing, among all those of its world. */
    long lastDrawing;

    private final World world;
    private final Affine toViewport = new Affine();
    private final Bounds seen = new Bounds();
    private final Bounds box = new Bounds();

    Camera(World world, Node drawer) {
        this.world = world;
        viewport = new Viewport(drawer);
        rig = new Rig(world, viewport);
        lens = new Lens(rig, viewport);
    }

    /** Returns the world that it looks at. */
    public World getWorld() {
        return world;
    }

    // Following

    /**
     * Keeps a node's position in the middle, as far as the other settings allow. A camera that has been neither drawn
     * nor placed starts there. It waits while the node is not in its world.
     */
    public void follow(Node target) {
        world.checkOwner();
        if (requireNonNull(target, "target is null") != rig.target) {
            rig.follow(target);
        }
    }

    /** Stays where it is now. */
    public void stopFollowing() {
        world.checkOwner();
        rig.follow(null);
    }

    /** Returns the node that it follows, or null. */
    public @Nullable Node getTarget() {
        return rig.target;
    }

    /** Goes to the target at once, whatever the smoothing and the dead zone, as after a teleport. */
    public void jumpToTarget() {
        world.checkOwner();
        rig.jumpToTarget();
    }

    /** Has it glide, closing 63% of its distance to the target in every so many seconds. With 0, as at first, it does not. */
    public void setSmoothing(double seconds) {
        world.checkOwner();
        rig.smoothing = Ticks.toSeconds(Ticks.of(seconds, "seconds"));
    }

    /** Sets the size of a rectangle around the middle, upright in the world, in which the target can move unfollowed. */
    public void setDeadZone(float width, float height) {
        world.checkOwner();
        length("height", height);
        rig.x.slack = length("width", width) / 2.0;
        rig.y.slack = height / 2.0;
    }

    /** Has it aim this far from the target, so as to look ahead of it or above it. */
    public void setFollowOffset(float x, float y) {
        world.checkOwner();
        finite("y", y);
        rig.offsetX = finite("x", x);
        rig.offsetY = y;
    }

    // Where it looks

    /** Puts a point of the world in the middle, as far as the bounds allow. If it has a target, it goes back to that. */
    public void setPosition(float x, float y) {
        world.checkOwner();
        rig.place(finite("x", x), finite("y", y));
        rig.started = true;
    }

    /** Like {@link #setPosition(float, float)}. */
    public void setPosition(Vec2 position) {
        setPosition(position.x(), position.y());
    }

    /** Returns the point of the world that is in the middle, leaving out any shake. */
    public Vec2 getPosition() {
        return new Vec2(getPositionX(), getPositionY());
    }

    /** Returns that point's x. */
    public float getPositionX() {
        rig.refit();
        return (float) rig.x.position();
    }

    /** Returns that point's y. */
    public float getPositionY() {
        rig.refit();
        return (float) rig.y.position();
    }

    /**
     * Has it show nothing outside a rectangle, except by shaking, or lifts that limit for null. Along an axis on which the
     * view is the larger, the rectangle stays in the middle.
     */
    public void setBounds(@Nullable Rect bounds) {
        world.checkOwner();
        rig.bounds = bounds == null ? null : checked("bounds", bounds);
    }

    /** Returns the bounds, or null. */
    public @Nullable Rect getBounds() {
        return rig.bounds;
    }

    /** Sets how large the world is drawn, from {@link #MIN_ZOOM} to {@link #MAX_ZOOM}: at 2, all is twice its size. */
    public void setZoom(float zoom) {
        world.checkOwner();
        if (limitZoom(zoom) != zoom) {
            throw new IllegalArgumentException("zoom must be from 0.000001 to 1,000,000, but is " + zoom);
        }
        rig.zoom = zoom;
        rig.fitted = null;
    }

    /** Returns the zoom, which is 1 at first. */
    public float getZoom() {
        rig.refit();
        return rig.zoom;
    }

    /** Goes to a rectangle's middle, and keeps the zoom at which all of it just fits until {@link #setZoom} is called. */
    public void fit(Rect area) {
        world.checkOwner();
        if (checked("area", area).width() == 0 && area.height() == 0) {
            throw new IllegalArgumentException("area must have a width or a height, but is " + area);
        }
        rig.fitted = area;
        setPosition(area.center());
    }

    /** Turns the camera clockwise about the middle, in degrees. So a node with the same rotation is drawn upright. */
    public void setRotation(float degrees) {
        world.checkOwner();
        rig.rotation = finite("degrees", degrees);
    }

    /** Returns the rotation. */
    public float getRotation() {
        return rig.rotation;
    }

    /**
     * Shakes the picture by up to {@code strength} points of the screen, dying down over {@code seconds}. Of shakes that
     * overlap, the strongest counts. It takes no random number from the game.
     */
    public void shake(float strength, double seconds) {
        world.checkOwner();
        rig.shake.add(length("strength", strength), Ticks.toSeconds(Ticks.of(seconds, "seconds")), rig.now());
    }

    /** Ends all shaking. */
    public void stopShaking() {
        world.checkOwner();
        rig.shake.stop();
    }

    // The picture

    /**
     * Sets the rectangle that it draws in, as shares from the lower left corner: (0, 0, 0.5f, 1) is the left half. They are
     * shares of the screen or, for a {@link WorldView} that has a size, of that.
     */
    public void setViewport(float x, float y, float width, float height) {
        world.checkOwner();
        viewport.shares = new Rect(finite("x", x), finite("y", y), length("width", width), length("height", height));
    }

    /** Fills the viewport with a colour before the world is drawn, or with none for null, as at first. */
    public void setBackground(@Nullable Color color) {
        world.checkOwner();
        lens.background = color;
    }

    /** Has the picture move by whole pixels of the screen, so that pixel art does not shimmer. Off at first. */
    public void setPixelSnapping(boolean snap) {
        world.checkOwner();
        lens.snapping = snap;
    }

    /** Leaves a node, and all below it, out of this camera's picture. */
    public void hide(Node node) {
        CameraFilter.set(requireNonNull(node, "node is null"), this, false);
    }

    /** Has this camera show a node again, or as well as the one that has hidden it from the others. */
    public void show(Node node) {
        CameraFilter.set(requireNonNull(node, "node is null"), this, true);
    }

    /** Has only this camera show a node and all below it, such as a minimap's marker. */
    public void hideFromOthers(Node node) {
        ViewFilter.set(requireNonNull(node, "node is null"), new CameraFilter(false, List.of(this)));
    }

    // What it shows

    /** Returns the smallest upright rectangle of the world around all that it shows. It needs a screen to have a size. */
    public Rect getVisibleRect() {
        return visibleBounds().toRect();
    }

    /** Tells whether a rectangle of the world overlaps or touches {@link #getVisibleRect()}, without allocating. */
    public boolean sees(float x, float y, float width, float height) {
        return visibleBounds().meets(x, y, x + width, y + height);
    }

    /** Tells whether a point of the screen, such as a touch's, is in the viewport. */
    public boolean containsScreenPoint(Vec2 point) {
        return viewport.contains(requireNonNull(point, "point is null"));
    }

    /** Returns the point of the world that it draws at a point of the screen, or would if the viewport reached that far. */
    public Vec2 screenToWorld(Vec2 point) {
        return rig.toViewport(toViewport).unmap(viewport.fromScreen(requireNonNull(point, "point is null")));
    }

    /** Returns the point of the screen at which it draws a point of the world. */
    public Vec2 worldToScreen(Vec2 point) {
        return viewport.toScreen(rig.toViewport(toViewport).map(requireNonNull(point, "point is null")));
    }

    static float limitZoom(float zoom) {
        return Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, zoom));
    }

    private Bounds visibleBounds() {
        rig.toViewport(toViewport);
        box.set(viewport.x, viewport.y, viewport.x + viewport.width, viewport.y + viewport.height);
        seen.setUnmapped(box, toViewport);
        return seen;
    }

    private static Rect checked(String name, Rect rect) {
        requireNonNull(rect, name + " is null");
        if (!(rect.width() >= 0 && rect.height() >= 0 && Float.isFinite(rect.maxX()) && Float.isFinite(rect.maxY()))) {
            throw new IllegalArgumentException(name + " must be finite and its size not negative, but is " + rect);
        }
        return rect;
    }
}
