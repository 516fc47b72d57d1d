package org.copra2d.camera;

import static org.copra2d.internal.math.Checks.finite;
import static org.copra2d.internal.math.Checks.length;

import org.copra2d.internal.math.Bounds;
import org.copra2d.math.Affine;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Clipper;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.scene.Projection;
import org.copra2d.scene.Visit;
import org.jspecify.annotations.Nullable;

/**
 * A layer of a {@link World} that scrolls slower or faster than the rest, and so seems further or nearer. Each view shifts
 * it for its own camera. It lies where its position says while a view's lower left corner is at the world's origin. Outside
 * a world it is a plain node.
 */
public class Parallax extends Node implements Projection {
    /** The most copies that a view draws along each axis. It takes those around its middle. */
    public static final int MAX_COPIES = 128;

    private final Affine toWorld = new Affine();
    private final Affine shift = new Affine();
    private final Affine scratch = new Affine();
    private final Affine toPixels = new Affine();
    private final Bounds viewport = new Bounds();
    private final Bounds seen = new Bounds();
    private float factorX;
    private float factorY;
    private float periodX;
    private float periodY;

    /** Makes a layer that scrolls at these shares of the world's speed: 0 stays on the screen, and 1 with the world. */
    public Parallax(float factorX, float factorY) {
        this.factorX = finite("factorX", factorX);
        this.factorY = finite("factorY", factorY);
    }

    /** Changes the shares of the world's speed. */
    public void setFactor(float x, float y) {
        checkThread();
        finite("y", y);
        factorX = finite("x", x);
        factorY = y;
    }

    /** Returns the shares of the world's speed. */
    public Vec2 getFactor() {
        return new Vec2(factorX, factorY);
    }

    /**
     * Repeats the contents every so many of the layer's points along each axis, as far as a view reaches, or not for 0. They
     * should lie between the origin and that distance, and may overhang by as much again.
     */
    public void setRepeat(float width, float height) {
        checkThread();
        length("height", height);
        periodX = length("width", width);
        periodY = height;
    }

    @Override
    public final void project(Affine map) {
        World world = World.of(this);
        if (world != null) {
            map.setProduct(shiftFor(world.getCamera()), map);
        }
    }

    @Override
    public final boolean isShownAt(Node node, Vec2 point) {
        World world = World.of(this);
        return world != null
                ? world.isShownAt(node, point)
                : new Rect(0, 0, node.getWidth(), node.getHeight()).contains(node.convertToNodeSpace(point))
                        && Clipper.noneHides(node, point);
    }

    @Override
    protected void visit(Canvas canvas, Visit visit) {
        World world = World.of(this);
        if (world == null) {
            visit.drawContents();
            return;
        }
        Camera camera = world.getDrawingCamera();
        shiftFor(camera);
        findVisibleContents(camera);
        float shiftX = shift.tx();
        float shiftY = shift.ty();
        int columns = copies(seen.minX, seen.maxX, periodX);
        int rows = copies(seen.minY, seen.maxY, periodY);
        double left = firstCopy(seen.minX, seen.maxX, periodX, columns);
        double bottom = firstCopy(seen.minY, seen.maxY, periodY, rows);
        visit.getPixelTransform(toPixels);
        for (int i = 0; i < columns * rows; i++) {
            double x = shiftX + left + (double) periodX * (i % columns);
            double y = shiftY + bottom + (double) periodY * Math.floorDiv(i, columns);
            scratch.set(1, 0, 0, 1, (float) x, (float) y);
            if (camera.lens.snapping) {
                snap(camera, scratch);
            }
            canvas.beginTransform(scratch);
            visit.drawContents();
            canvas.end();
        }
    }

    /** Maps a point from where the layer's transform puts it to the contents, as a camera shows them. */
    Vec2 toContents(Vec2 point, Camera camera) {
        Vec2 shifted = shiftFor(camera).unmap(point);
        return new Vec2(wrap(shifted.x(), periodX), wrap(shifted.y(), periodY));
    }

    /** Returns {@link #shift}, and leaves the map from the shifted layer to the world in {@link #toWorld}. */
    Affine shiftFor(Camera camera) {
        Parallax outer = measureToWorld(camera);
        Rig rig = camera.rig;
        rig.refit();
        double scrolledX = rig.x.position() - camera.viewport.restX() / rig.zoom;
        double scrolledY = rig.y.position() - camera.viewport.restY() / rig.zoom;
        shift.set(1, 0, 0, 1, 0, 0);
        Lens.nudge(
                shift,
                toWorld,
                scrolledX * ((outer == null ? 1 : outer.factorX) - factorX),
                scrolledY * ((outer == null ? 1 : outer.factorY) - factorY));
        toWorld.setProduct(toWorld, shift);
        return shift;
    }

    /** Sets {@link #toWorld} for the layer before its shift, and returns the nearest layer that it is in, if any. */
    private @Nullable Parallax measureToWorld(Camera camera) {
        Projection.drawnTransform(this, toWorld);
        for (Node above = FoundNodes.parentOf(this);
                above != null && above != camera.getWorld();
                above = FoundNodes.parentOf(above)) {
            if (above instanceof Parallax outer) {
                outer.shiftFor(camera);
                toWorld.setProduct(outer.toWorld, toWorld);
                return outer;
            }
            toWorld.setProduct(Projection.drawnTransform(above, scratch), toWorld);
        }
        return null;
    }

    private void findVisibleContents(Camera camera) {
        Viewport port = camera.viewport;
        scratch.setProduct(camera.rig.toViewport(scratch), toWorld);
        viewport.set(port.x, port.y, port.x + port.width, port.y + port.height);
        seen.setUnmapped(viewport, scratch);
    }

    /** Rounds where the copy would be if the world were not snapped, since rounding twice would make it tremble. */
    private void snap(Camera camera, Affine copy) {
        double x = toPixels.mapX(copy.tx(), copy.ty());
        double y = toPixels.mapY(copy.tx(), copy.ty());
        Lens lens = camera.lens;
        Lens.nudge(copy, toPixels, PixelSnap.round(x - lens.snappedX) - x, PixelSnap.round(y - lens.snappedY) - y);
    }

    /** Counts one more at each end, for what overhangs. */
    private static int copies(double from, double to, double period) {
        return period == 0 ? 1 : (int) Math.min(MAX_COPIES, Math.floor(to / period) - Math.floor(from / period) + 3);
    }

    private static double firstCopy(double from, double to, double period, int copies) {
        if (period == 0) {
            return 0;
        }
        return Math.floor(copies < MAX_COPIES ? from / period - 1 : (from + to) / 2 / period - copies / 2.0) * period;
    }

    private static float wrap(float at, float period) {
        return period == 0 ? at : (float) (at - Math.floor(at / period) * period);
    }
}
