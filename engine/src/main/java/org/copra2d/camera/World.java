package org.copra2d.camera;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.math.Affine;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Clipper;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.FrameEvent;
import org.copra2d.scene.Node;
import org.copra2d.scene.Projection;
import org.copra2d.scene.ViewFilter;
import org.copra2d.scene.Visit;
import org.jspecify.annotations.Nullable;

/**
 * A node whose children are seen through a {@link Camera}. What is beside it in the scene, such as a HUD, stays put.
 *
 * <p>The camera moves no node. It counts in drawing, in hit tests, and in {@link #convertToNodeSpace} and {@link
 * #convertToWorldSpace}, whose "world" is the screen's points. Those two go through the world's own camera, and hit tests
 * through whichever view is under the point. The world's own transform moves the whole picture, viewport and all.
 */
public class World extends Node implements Projection {
    private final Camera camera = new Camera(this, this);

    /** Its own, and those of the views that are running. */
    private final List<Camera> cameras = new ArrayList<>();

    private Camera drawing = camera;
    private long drawings;

    /** Makes an empty world. Until its camera is moved, it is drawn as a plain node is. */
    public World() {
        cameras.add(camera);
        listeners().on(FrameEvent.BEFORE_UPDATE, this::advanceCameras);
        listeners().on(FrameEvent.AFTER_UPDATE, this::advanceCameras);
    }

    /** Returns the nearest world among a node and its ancestors, or null. */
    public static @Nullable World of(Node node) {
        for (Node above = requireNonNull(node, "node is null"); above != null; above = FoundNodes.parentOf(above)) {
            if (above instanceof World world) {
                FoundNodes.markFound(world);
                return world;
            }
        }
        return null;
    }

    /** Returns the world's own camera, which covers the screen at first. */
    public final Camera getCamera() {
        return camera;
    }

    /** Returns its own camera, followed by those of the views of it that are running. */
    public final List<Camera> getCameras() {
        return List.copyOf(cameras);
    }

    /** Returns the camera that the world is being drawn through, for a {@code draw} to ask. At other times it is its own. */
    public final Camera getDrawingCamera() {
        return drawing;
    }

    /** Returns the camera that shows this world at a point of the screen, the top one if there are several, or null. */
    public final @Nullable Camera getCameraAt(Vec2 point) {
        Camera top = null;
        for (Camera each : cameras) {
            boolean above = top == null || each.lastDrawing >= top.lastDrawing;
            if (above
                    && each.viewport.node.isShown()
                    && each.containsScreenPoint(point)
                    && Clipper.noneHides(each.viewport.node, point)) {
                top = each;
            }
        }
        return top;
    }

    /** Returns the point of the world at a point of the screen, through {@link #getCameraAt} or else its own camera. */
    public final Vec2 screenToWorld(Vec2 point) {
        Camera top = getCameraAt(point);
        return (top == null ? camera : top).screenToWorld(point);
    }

    /**
     * Returns a point of the screen at which a point of a node's space can be touched, through the first of the {@linkplain
     * #getCameras() cameras} that shows it uncovered, or null.
     *
     * @throws IllegalArgumentException if the node is not in this world
     */
    public final @Nullable Vec2 findOnScreen(Node node, Vec2 point) {
        if (of(node) != this) {
            throw new IllegalArgumentException(node + " is not in " + this);
        }
        for (Camera each : cameras) {
            Vec2 inWorld = toWorldSpace(node, each, requireNonNull(point, "point is null"));
            if (inWorld != null && getCameraAt(each.worldToScreen(inWorld)) == each) {
                return each.worldToScreen(inWorld);
            }
        }
        return null;
    }

    @Override
    public final void project(Affine map) {
        map.setProduct(camera.rig.toViewport(new Affine()), map);
    }

    @Override
    public final boolean isShownAt(Node node, Vec2 point) {
        Camera top = getCameraAt(point);
        if (top == null || node == this) {
            return top != null;
        }
        Vec2 local = toNodeSpace(node, top, top.screenToWorld(point));
        return local != null && new Rect(0, 0, node.getWidth(), node.getHeight()).contains(local);
    }

    /** An override that calls this draws around the picture of the world's own camera, in the viewport's points. */
    @Override
    protected void visit(Canvas canvas, Visit visit) {
        drawThrough(camera, canvas, visit);
    }

    void drawThrough(Camera through, Canvas canvas, Visit visit) {
        if (!through.lens.begin(canvas, visit)) {
            return;
        }
        Camera outer = drawing;
        drawing = through;
        through.lastDrawing = ++drawings;
        Object outerView = visit.setView(through);
        try {
            if (through == camera) {
                visit.drawContents();
            } else {
                visit.drawContentsOf(this);
            }
        } finally {
            drawing = outer;
        }
        visit.setView(outerView);
        canvas.end();
        canvas.end();
    }

    void attach(Camera other) {
        cameras.add(other);
    }

    void detach(Camera other) {
        cameras.remove(other);
    }

    void checkOwner() {
        checkThread();
    }

    /** Returns null if the camera does not show the node. */
    private @Nullable Vec2 toNodeSpace(@Nullable Node node, Camera through, Vec2 worldPoint) {
        if (node == this || node == null) {
            return worldPoint;
        }
        Vec2 inParent = toNodeSpace(FoundNodes.parentOf(node), through, worldPoint);
        if (inParent == null || !ViewFilter.allows(node, through)) {
            return null;
        }
        Vec2 local = Projection.drawnTransform(node, new Affine()).unmap(inParent);
        if (isClippedAt(node, local)) {
            return null;
        }
        return node instanceof Parallax layer ? layer.toContents(local, through) : local;
    }

    /** Does the opposite. */
    private @Nullable Vec2 toWorldSpace(Node node, Camera through, Vec2 point) {
        Vec2 mapped = point;
        for (Node above = node; above != this; above = requireNonNull(FoundNodes.parentOf(above))) {
            if (!ViewFilter.allows(above, through) || isClippedAt(above, mapped)) {
                return null;
            }
            mapped = above instanceof Parallax layer ? layer.shiftFor(through).map(mapped) : mapped;
            mapped = Projection.drawnTransform(above, new Affine()).map(mapped);
        }
        return mapped;
    }

    private static boolean isClippedAt(Node node, Vec2 local) {
        return node instanceof Clipper clipper && !clipper.showsContentsAt(local);
    }

    private void advanceCameras() {
        for (int i = 0; i < cameras.size(); i++) {
            cameras.get(i).rig.advance();
        }
    }
}
