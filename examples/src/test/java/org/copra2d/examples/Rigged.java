package org.copra2d.examples;

import java.util.List;
import java.util.function.Consumer;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.examples.api.Example;
import org.copra2d.scene.Director;

/** An example with something done to its Director as it starts. */
record Rigged(Example example, Consumer<Director> rig) implements Example {
    /** Runs the launcher with only this example, as a process's whole work. */
    void launchAndExit(String... arguments) {
        System.exit(Launcher.launch(List.of(arguments), List.of(this), System.out, System.err));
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
    public Example persistent() {
        return new Rigged(example.persistent(), rig);
    }

    @Override
    public Result start(Director director, boolean autoplay) {
        rig.accept(director);
        return example.start(director, autoplay);
    }
}
