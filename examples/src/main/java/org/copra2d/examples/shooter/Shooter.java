package org.copra2d.examples.shooter;

import java.util.function.Supplier;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.launcher.Game;
import org.copra2d.prefs.Preferences;
import org.copra2d.scene.Director;

/** Starts Starlane: at its title, or in the first game if it is to play by itself. */
public final class Shooter implements Game {
    static final int WIDTH = 540;
    static final int HEIGHT = 720;

    private final Supplier<Preferences> preferences;

    /** Makes a shooter that forgets its high score and its settings. */
    public Shooter() {
        this(Preferences::inMemory);
    }

    Shooter(Supplier<Preferences> preferences) {
        this.preferences = preferences;
    }

    @Override
    public Game persistent() {
        return new Shooter(() -> Preferences.forApplication("Copra Starlane"));
    }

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
    public Result start(Director director, boolean autoplay) {
        Arcade arcade = new Arcade(director, new Saved(preferences.get()), autoplay);
        director.runWithScene(autoplay ? arcade.newGame() : arcade.newTitle());
        return arcade::describe;
    }
}
