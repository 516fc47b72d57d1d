package org.copra2d.examples.towers;

import org.copra2d.desktop.WindowConfig;
import org.copra2d.launcher.Game;
import org.copra2d.platform.ResolutionPolicy;
import org.copra2d.scene.Director;

/** Starts Clover Keep: at its title, or on the map if it is to play by itself. */
public final class Towers implements Game {
    static final int WIDTH = 960;
    static final int HEIGHT = 600;

    @Override
    public String name() {
        return "towers";
    }

    @Override
    public String summary() {
        return "Clover Keep, a tower defence: click a plot to build, F for speed, P to pause";
    }

    /** All of the map must be seen, whatever the window's shape. */
    @Override
    public WindowConfig window() {
        return new WindowConfig("Clover Keep", WIDTH, HEIGHT).withResolutionPolicy(ResolutionPolicy.SHOW_ALL);
    }

    @Override
    public Result start(Director director, boolean autoplay) {
        Campaign campaign = new Campaign(director, autoplay);
        director.runWithScene(autoplay ? campaign.newGame() : new TitleScene(campaign));
        return campaign::describe;
    }
}
