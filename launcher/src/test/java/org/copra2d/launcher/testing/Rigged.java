package org.copra2d.launcher.testing;

import java.util.List;
import java.util.function.Consumer;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.launcher.Game;
import org.copra2d.launcher.Launcher;
import org.copra2d.scene.Director;

/** An example with something done to its Director as it starts. */
public record Rigged(Game example, Consumer<Director> rig) implements Game {
    /** Runs the launcher with only this example, as a process's whole work. */
    public void launchAndExit(String... arguments) {
        Launcher.run(List.of(this), arguments);
    }

    @Override
    public String name() {
        return example.name();
    }

    @Override
    public String summary() {
        return example.summary();
    }

    @Override
    public WindowConfig window() {
        return example.window();
    }

    @Override
    public Game persistent() {
        return new Rigged(example.persistent(), rig);
    }

    @Override
    public Result start(Director director, boolean autoplay) {
        rig.accept(director);
        return example.start(director, autoplay);
    }
}
