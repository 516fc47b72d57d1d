package org.copra2d.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.copra2d.input.InputEvent;
import org.copra2d.internal.platform.HeadlessPlatform;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Platform;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;

/** A Director with a running scene, on a platform that is told the time and its input. */
abstract class InspectedGame {
    static final double FRAME = 1 / 64.0;

    final List<InputEvent> events = new ArrayList<>();
    long nanos = -5_000_000_000L;
    long clockReads;
    double swapMillis;

    final Director director = new Director(new ToldPlatform());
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
            pass(millis);
        }

        @Override
        public void update(float dt) {
            time += dt;
            pass(millis);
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

    void pass(double millis) {
        nanos += Math.round(millis * 1e6);
    }

    void frames(int count) {
        for (int i = 0; i < count; i++) {
            director.mainLoop(FRAME);
        }
    }

    private final class ToldPlatform implements Platform {
        private final Platform headless = new HeadlessPlatform(new Size(540, 720));

        @Override
        public long nanoTime() {
            clockReads++;
            return nanos;
        }

        @Override
        public double frameInterval() {
            return 1 / 60.0;
        }

        @Override
        public void pollInput(Consumer<InputEvent> sink) {
            events.forEach(sink);
            events.clear();
        }

        @Override
        public void setTextInput(boolean on) {}

        @Override
        public Rect visibleRegion() {
            return headless.visibleRegion();
        }

        @Override
        public Graphics graphics() {
            return headless.graphics();
        }

        @Override
        public Decoders decoders() {
            return headless.decoders();
        }

        @Override
        public void swapBuffers() {
            pass(swapMillis);
        }

        @Override
        public void close() {}
    }
}
