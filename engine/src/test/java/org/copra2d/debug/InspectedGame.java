package org.copra2d.debug;

import org.copra2d.math.Size;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.testing.TestPlatform;

/** A Director with a running scene, on a platform that is told the time and its input. */
abstract class InspectedGame {
    static final double FRAME = 1 / 64.0;

    final TestPlatform platform = new TestPlatform(new Size(540, 720));
    final Director director = new Director(platform);
    final Scene scene = named(new Scene(), "level");

    InspectedGame() {
        director.runWithScene(scene);
        director.mainLoop(0);
    }

    /** Its callbacks take as long as it is told. */
    class Enemy extends Node {
        double millis;
        double time;

        void fire(float dt) {
            platform.pass(millis);
        }

        @Override
        public void update(float dt) {
            time += dt;
            platform.pass(millis);
        }
    }

    static <N extends Node> N named(N node, String name) {
        node.setName(name);
        return node;
    }

    /** Adds an enemy that fires once a second. */
    Enemy enemy(Node parent, String name) {
        Enemy enemy = named(new Enemy(), name);
        enemy.schedule(enemy::fire, 1);
        parent.addChild(enemy);
        return enemy;
    }

    Node layer(Node parent, String name) {
        Node layer = named(new Node(), name);
        parent.addChild(layer);
        return layer;
    }

    void frames(int count) {
        for (int i = 0; i < count; i++) {
            director.mainLoop(FRAME);
        }
    }
}
