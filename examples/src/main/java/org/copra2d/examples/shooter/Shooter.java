package org.copra2d.examples.shooter;

import org.copra2d.desktop.WindowConfig;
import org.copra2d.examples.api.Example;
import org.copra2d.scene.Director;

/** Starts Starlane: at its title, or in the first game if it is to play by itself. */
public final class Shooter implements Example {
    static final int WIDTH = 540;
    static final int HEIGHT = 720;

    @Override
    public String name() {
        return "shooter";
    }

    @Override
    public String summary() {
        return "Starlane, a vertical shooter: arrows to fly, space to fire, P to pause";
    }

    @Override
    public WindowConfig window() {
        return new WindowConfig("Starlane", WIDTH, HEIGHT);
    }

    @Override
    public Result start(Director director, long seed, boolean autoplay) {
        Arcade arcade = new Arcade(new Art(director.getAssets()), director.getRandom(), autoplay);
        director.runWithScene(autoplay ? arcade.newGame() : arcade.newTitle());
        return arcade::describe;
    }
}
