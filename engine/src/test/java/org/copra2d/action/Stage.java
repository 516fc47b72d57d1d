package org.copra2d.action;

import static org.copra2d.action.Actions.callFunc;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;

/** A running scene with one node, and a log for calls. */
class Stage {
    final Director director = Director.headless();
    final Scene scene = new Scene();
    final Node node = add(new Node());
    final List<String> log = new ArrayList<>();

    Stage() {
        director.runWithScene(scene);
        director.mainLoop(0);
    }

    final <T extends Node> T add(T child) {
        scene.addChild(child);
        return child;
    }

    final void step(double seconds) {
        director.mainLoop(seconds);
    }

    final void steps(int count, double seconds) {
        for (int i = 0; i < count; i++) {
            step(seconds);
        }
    }

    /** Runs the action for one step of this length. */
    final ActionHandle play(Action action, double seconds) {
        ActionHandle handle = node.runAction(action);
        step(seconds);
        return handle;
    }

    final Action say(String word) {
        return callFunc(() -> log.add(word));
    }

    final float x() {
        return node.getPositionX();
    }
}
