package org.copra2d.examples.quest;

import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.scaleBy;
import static org.copra2d.action.Actions.sequence;

import org.copra2d.action.Action;
import org.copra2d.action.Easing;
import org.copra2d.camera.Camera;
import org.copra2d.camera.WorldView;
import org.copra2d.math.Color;
import org.copra2d.scene.Node;
import org.copra2d.sprite.LayerColor;
import org.copra2d.sprite.Sprite;

/** A second view of the level, which shows the whole island, with marks for the hero, the embers and the beacon. */
final class Minimap extends Node {
    /** The world's points to one of the minimap's. */
    private static final float SCALE = 16;

    private final Art art;
    private final Camera camera;

    Minimap(Level level) {
        art = level.art;
        setContentSize(level.map.getWidth() / SCALE, level.map.getHeight() / SCALE);
        addBorder(2, Art.INK);
        addBorder(1, Art.CREAM);

        WorldView view = new WorldView(level, getWidth(), getHeight());
        addChild(view);
        camera = view.getCamera();
        camera.fit(level.map.getBoundingBox());
        camera.hide(level.air);
        level.things.getChildren(Enemy.class).forEach(camera::hide);

        level.things.getChildren(Pickup.class).forEach(ember -> mark(ember, Art.GOLD));
        mark(level.beacon, Art.CREAM);
        Action beat = scaleBy(0.4, 1.4f).ease(Easing.SINE_IN_OUT);
        mark(level.hero, Art.RED).runAction(repeatForever(sequence(beat, beat.reverse())));
    }

    private void addBorder(float width, Color color) {
        Node border = new LayerColor(color, getWidth() + 2 * width, getHeight() + 2 * width);
        border.setPosition(-width, -width);
        addChild(border);
    }

    /** A mark goes with its node. It is huge and above the trees, but only the minimap's camera sees it. */
    private Node mark(Node node, Color color) {
        Sprite mark = art.still("mark", 0, 0);
        mark.setScale(SCALE);
        mark.setColor(color);
        mark.setGlobalZOrder(1);
        node.addChild(mark);
        camera.hideFromOthers(mark);
        return mark;
    }
}
