package org.copra2d.lua.cc.camera;

import org.copra2d.math.Affine;
import org.copra2d.math.Size;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.scene.Projection;

/**
 * {@code cc.Camera}: a node that its whole scene is seen from, straight on. An orthographic one stands at the lower left
 * corner of what it sees. A perspective one stands over the middle, and sees more the higher it is.
 */
final class SceneCamera extends Node {
    private static final float USUAL_ANGLE = 60;

    final boolean perspective;
    CameraMask flag = CameraMask.DEFAULT;
    int depth = -1;
    float z;

    /** What it sees of the plane: in points, or for each point of its height. */
    private final Size extent;

    private final Affine step = new Affine();

    private SceneCamera(boolean perspective, Size extent) {
        this.perspective = perspective;
        this.extent = extent;
    }

    static SceneCamera orthographic(Size size) {
        return new SceneCamera(false, size);
    }

    static SceneCamera perspective(float degrees, float aspect) {
        float height = 2 * (float) StrictMath.tan(Math.toRadians(degrees / 2));
        return new SceneCamera(true, new Size(height * aspect, height));
    }

    /** Returns one that shows a window as it is. */
    static SceneCamera standard(Size window, boolean flat) {
        SceneCamera camera = flat ? orthographic(window) : perspective(USUAL_ANGLE, window.width() / window.height());
        camera.depth = 0;
        if (!flat) {
            camera.setPosition(window.width() / 2, window.height() / 2);
            camera.z = window.height() / camera.extent.height();
        }
        return camera;
    }

    @Override
    public void onEnter() {
        CameraScene scene = CameraScene.of(this);
        if (scene != null) {
            scene.attach(this);
        }
    }

    /** Tells whether it draws at all. */
    boolean isOn() {
        return isVisible() && (!perspective || z > 0);
    }

    /** Sets {@code result} to the map from its scene's space to a window of this size, and returns it. */
    Affine toWindow(float width, float height, Affine result) {
        result.set(1, 0, 0, 1, 0, 0);
        for (Node above = this; above != null && !(above instanceof CameraScene); above = FoundNodes.parentOf(above)) {
            result.setProduct(Projection.drawnTransform(above, step), result);
        }
        float up = height / (extent.height() * (perspective ? z : 1));
        float across = width / (extent.width() * (perspective ? z : 1));
        step.set(across, 0, 0, up, perspective ? width / 2 : 0, perspective ? height / 2 : 0);
        return result.setProduct(step, result.invert());
    }

    @Override
    public String toString() {
        return "Camera";
    }
}
