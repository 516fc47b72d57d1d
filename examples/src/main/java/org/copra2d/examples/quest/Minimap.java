package org.copra2d.examples.quest;

import org.copra2d.camera.Camera;
import org.copra2d.camera.WorldView;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.sprite.DrawNode;

/** A second view of the level, which shows the whole island, with marks for the hero, the embers and the beacon. */
final class Minimap extends Node {
    /** The world's points to one of the minimap's. */
    private static final float SCALE = 16;

    private final Camera camera;

    Minimap(Level level) {
        setContentSize(level.map.getWidth() / SCALE, level.map.getHeight() / SCALE);
        DrawNode frame = new DrawNode();
        frame.drawSolidRect(new Rect(-2, -2, getWidth() + 4, getHeight() + 4), Art.INK);
        frame.drawSolidRect(new Rect(-1, -1, getWidth() + 2, getHeight() + 2), Art.CREAM);
        addChild(frame);

        WorldView view = new WorldView(level, getWidth(), getHeight());
        addChild(view);
        camera = view.getCamera();
        camera.fit(level.map.getBoundingBox());
        camera.hide(level.air);
        level.things.getChildren(Enemy.class).forEach(camera::hide);

        level.things.getChildren(Pickup.class).forEach(ember -> mark(ember, Art.GOLD));
        mark(level.beacon, Art.CREAM);
        mark(level.hero, Art.RED);
    }

    /** A mark goes with its node. It is huge, because only the minimap's camera sees it. */
    private void mark(Node node, Color color) {
        DrawNode mark = new DrawNode();
        mark.drawSolidCircle(Vec2.ZERO, 2.4f * SCALE, Art.INK);
        mark.drawSolidCircle(Vec2.ZERO, 1.6f * SCALE, color);
        mark.setGlobalZOrder(1);
        node.addChild(mark);
        camera.hideFromOthers(mark);
    }
}
