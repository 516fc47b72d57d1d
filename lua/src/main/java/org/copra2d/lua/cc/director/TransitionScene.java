package org.copra2d.lua.cc.director;

import org.copra2d.scene.Scene;
import org.copra2d.scene.Transition;

/**
 * A scene with the way to it, which is what a cocos2d-x transition is. It is a scene only so that scripts can pass it
 * for one: the Director is given its two parts, and never runs it.
 */
public final class TransitionScene extends Scene {
    private final Scene scene;
    private final Transition transition;

    TransitionScene(Scene scene, Transition transition) {
        this.scene = scene instanceof TransitionScene inner ? inner.scene : scene;
        this.transition = transition;
    }

    /** Returns the scene that comes in. */
    public Scene scene() {
        return scene;
    }

    /** Returns how it comes in. */
    public Transition transition() {
        return transition;
    }
}
