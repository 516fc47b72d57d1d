package org.copra2d.launcher;

import java.util.List;
import java.util.random.RandomGenerator;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.math.Color;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;

/** A tiny example that takes a random colour ten times a second. A key ends it, and so does the seed 13. */
record Flicker(String name) implements Game {
    static final List<Game> CATALOG = List.of(new Flicker("flicker"), new Flicker("other"));

    public static void main(String[] arguments) {
        Launcher.run(CATALOG, arguments);
    }

    @Override
    public String summary() {
        return "the summary of " + name;
    }

    @Override
    public WindowConfig window() {
        return new WindowConfig("Flicker", 64, 48);
    }

    @Override
    public Result start(Director director, boolean autoplay) {
        RandomGenerator random = director.getRandom();
        int[] changes = {0};
        Scene scene = new Scene();
        scene.schedule(
                dt -> {
                    director.setClearColor(new Color(random.nextInt(256), random.nextInt(256), 0, 255));
                    changes[0]++;
                },
                0.1);
        scene.listeners().onKeyPressed(key -> director.end());
        if (!autoplay) {
            scene.scheduleOnce(dt -> System.out.println("ready"), 0);
        }
        if (director.getSeed() == 13) {
            scene.scheduleOnce(dt -> director.end(), 0);
        }
        director.runWithScene(scene);
        return () -> changes[0] + " changes, autoplay " + autoplay + ", stats " + director.isDisplayStats();
    }
}
