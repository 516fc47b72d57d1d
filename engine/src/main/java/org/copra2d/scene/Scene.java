package org.copra2d.scene;

import org.jspecify.annotations.Nullable;

/** The root of one screen of a game. It is sized and placed as a {@link Layer} is. */
public class Scene extends Node {
    /** The stack that holds this scene, or has yet to clean it up. */
    @Nullable
    SceneStack stack;

    /** Whether it is on that stack now. */
    boolean stacked;

    /** Makes an empty scene. */
    public Scene() {
        super(true);
    }

    /** Takes the size now that it would take on entering a scene of {@code host}, so that it can be laid out first. */
    public void fitToScreen(Director host) {
        checkThread();
        fitTo(host);
    }
}
