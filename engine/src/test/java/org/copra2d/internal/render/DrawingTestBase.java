package org.copra2d.internal.render;

import org.copra2d.asset.Assets;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;

/** A Director with one scene, on a device that records. */
public abstract class DrawingTestBase {
    protected final RecordingPlatform device = new RecordingPlatform();
    protected final Director director = new Director(device.platform());
    protected final Assets assets = director.getAssets();
    protected final Scene scene = new Scene();

    protected DrawingTestBase() {
        director.runWithScene(scene);
    }

    protected Texture texture(int width, int height) {
        return assets.createTexture(new Image(width, height));
    }

    protected <T extends Node> T add(T node, float x, float y) {
        node.setPosition(x, y);
        scene.addChild(node);
        return node;
    }

    protected void frame() {
        director.mainLoop(1 / 60.0);
    }
}
