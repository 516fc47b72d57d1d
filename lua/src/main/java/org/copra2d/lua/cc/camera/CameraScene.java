package org.copra2d.lua.cc.camera;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import org.copra2d.lua.bind.Binder;
import org.copra2d.math.Affine;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.render.VisibleBounds;
import org.copra2d.scene.Clipper;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.scene.Projection;
import org.copra2d.scene.Scene;
import org.copra2d.scene.ViewFilter;
import org.copra2d.scene.Visit;
import org.jspecify.annotations.Nullable;

/**
 * {@code cc.Scene}, which is drawn once for each {@code cc.Camera} in it, lowest depth first. As in cocos2d-x, menus go by
 * the cameras and conversions do not. Until a script asks for a camera there is none, and it is a plain scene.
 */
public final class CameraScene extends Scene implements Projection {
    private static final Comparator<SceneCamera> BY_DEPTH = Comparator.comparingInt(camera -> camera.depth);

    private final Supplier<SceneCamera> maker;
    private @Nullable SceneCamera standard;
    private final List<SceneCamera> cameras = new ArrayList<>();
    private final Affine map = new Affine();
    private final Affine step = new Affine();

    /** Makes an empty scene for a state's scripts. */
    public CameraScene(Binder binder) {
        maker = () -> CameraModule.standard(binder);
    }

    static @Nullable CameraScene of(Node node) {
        for (Node above = node; above != null; above = FoundNodes.parentOf(above)) {
            if (above instanceof CameraScene scene) {
                return scene;
            }
        }
        return null;
    }

    SceneCamera defaultCamera() {
        if (standard == null) {
            standard = maker.get();
            cameras.add(standard);
        }
        return standard;
    }

    void attach(SceneCamera camera) {
        defaultCamera();
        if (!cameras.contains(camera)) {
            cameras.add(camera);
            sortCameras();
        }
    }

    void sortCameras() {
        cameras.sort(BY_DEPTH);
    }

    @Override
    public void project(Affine toScene) {}

    @Override
    public boolean isShownAt(Node node, Vec2 point) {
        CameraMask mask = CameraMask.of(node);
        if (standard == null || !isRunning()) {
            return mask.meets(CameraMask.DEFAULT) && holds(node, point);
        }
        Vec2 inWindow = convertToNodeSpace(point);
        return cameras.stream()
                .filter(camera -> isOwn(camera) && camera.isOn() && mask.meets(camera.flag))
                .anyMatch(camera ->
                        holds(node, convertToWorldSpace(toWindow(camera).unmap(inWindow))));
    }

    private static boolean holds(Node node, Vec2 point) {
        return new Rect(0, 0, node.getWidth(), node.getHeight()).contains(node.convertToNodeSpace(point))
                && Clipper.noneHides(node, point);
    }

    @Override
    protected void visit(Canvas canvas, Visit visit) {
        if (standard == null || !isRunning()) {
            visit.drawContents();
            return;
        }
        for (int i = cameras.size() - 1; i >= 0; i--) {
            if (!isOwn(cameras.get(i))) {
                cameras.remove(i);
            }
        }
        for (int i = 0; i < cameras.size(); i++) {
            if (cameras.get(i).isOn()) {
                drawThrough(cameras.get(i), canvas, visit);
            }
        }
    }

    private boolean isOwn(SceneCamera camera) {
        return camera == standard || of(camera) == this;
    }

    private Affine toWindow(SceneCamera camera) {
        Rect seen = getDirector().getVisibleRegion();
        return camera.toWindow(seen.x() + seen.maxX(), seen.y() + seen.maxY(), map);
    }

    private void drawThrough(SceneCamera camera, Canvas canvas, Visit visit) {
        boolean usual = camera.flag.meets(CameraMask.DEFAULT);
        // This clip cuts nothing off, but is a pass, and so keeps a global z from reaching above a later camera.
        VisibleBounds seen = canvas.getVisibleBounds();
        canvas.beginClip(seen.x(), seen.y(), seen.maxX() - seen.x(), seen.maxY() - seen.y());
        canvas.beginTransform(toWindow(camera));
        visit.setView(camera.flag);
        if (usual) {
            visit.drawContents();
        }
        if (cameras.size() > 1 || !usual) {
            drawSkipped(this, usual, camera.flag, canvas, visit);
        }
        canvas.end();
        canvas.end();
    }

    /** Draws the subtrees that a camera shows below a parent that it does not, where the engine's walk never goes. */
    private void drawSkipped(Node parent, boolean parentShown, CameraMask flag, Canvas canvas, Visit visit) {
        for (int i = 0; i < parent.getChildrenCount(); i++) {
            Node child = FoundNodes.childAt(parent, i);
            if (!child.isVisible()) {
                continue;
            }
            boolean shown = ViewFilter.of(child) instanceof CameraMask mask ? mask.meets(flag) : parentShown;
            if (shown && !parentShown) {
                map.set(1, 0, 0, 1, 0, 0);
                for (Node above = parent; above != null && above != this; above = FoundNodes.parentOf(above)) {
                    map.setProduct(Projection.drawnTransform(above, step), map);
                }
                canvas.beginTransform(map);
                visit.drawTree(child);
                canvas.end();
            }
            drawSkipped(child, shown, flag, canvas, visit);
        }
    }

    @Override
    public String toString() {
        return getName().isEmpty() ? "Scene" : "Scene \"" + getName() + "\"";
    }
}
