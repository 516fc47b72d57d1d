package org.copra2d.examples.quest;

import org.copra2d.desktop.WindowConfig;
import org.copra2d.launcher.Game;
import org.copra2d.scene.Director;

/** Starts Emberwood: at its title, or on the island if it is to play by itself. */
public final class Quest implements Game {
    static final int WIDTH = 384;
    static final int HEIGHT = 216;

    /** Makes the game. */
    public Quest() {}

    @Override
    public String name() {
        return "quest";
    }

    @Override
    public String summary() {
        return "Emberwood, a top-down adventure: arrows to walk, space to swing, P to pause";
    }

    @Override
    public WindowConfig window() {
        return new WindowConfig("Emberwood", WIDTH, HEIGHT).withWindowSize(3 * WIDTH, 3 * HEIGHT);
    }

    @Override
    public Result start(Director director, boolean autoplay) {
        Story story = new Story(director, autoplay);
        director.runWithScene(autoplay ? story.newGame() : new TitleScene(story));
        return story::describe;
    }
}
