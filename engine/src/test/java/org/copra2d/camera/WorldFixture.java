package org.copra2d.camera;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.internal.render.DrawingTestBase;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.sprite.LayerColor;

/** A world on a screen of 200 by 100 points, in which each block is known by its colour. */
abstract class WorldFixture extends DrawingTestBase {
    final World world = add(new World(), 0, 0);
    final Camera camera = world.getCamera();
    private int blocks;

    /** Adds a square of 10 points by its lower left corner. */
    Node block(Node parent, float x, float y) {
        Node block = new LayerColor(Color.rgb(++blocks), 10, 10);
        block.setPosition(x, y);
        parent.addChild(block);
        return block;
    }

    /** Returns where on the screen the last frame had a block's lower left corner, once for each time that it was drawn. */
    List<Vec2> drawnAt(Node block) {
        return device.drawn.stream()
                .filter(quad -> (quad.color() & 0xFFFFFF) == block.getRgb())
                .map(quad -> quad.corners().get(0))
                .toList();
    }

    Vec2 drawnOnceAt(Node block) {
        assertThat(drawnAt(block)).hasSize(1);
        return drawnAt(block).get(0);
    }

    void play(double seconds, int rate) {
        for (int i = 0; i < Math.round(seconds * rate); i++) {
            director.mainLoop(1.0 / rate);
        }
    }

    void tap(float x, float y) {
        director.getInput().inject(new MouseEvent.Pressed(MouseButton.LEFT, new Vec2(x, y)));
        director.getInput().inject(new MouseEvent.Released(MouseButton.LEFT, new Vec2(x, y)));
        director.mainLoop(0);
    }

    static void runInFixedSteps(Node node, float speed) {
        node.setInterpolated(true);
        node.timers().scheduleFixedUpdate(dt -> node.setPositionX(node.getPositionX() + speed * dt), 0);
    }

    static void assertNear(Vec2 actual, float x, float y) {
        assertThat(actual.distanceTo(new Vec2(x, y)))
                .as("%s from (%s, %s)", actual, x, y)
                .isLessThan(0.01f);
    }
}
