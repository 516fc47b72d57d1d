package org.copra2d.examples;

import java.io.PrintStream;
import org.copra2d.examples.api.Example;
import org.copra2d.scene.Director;

/** An example that has been started on a Director, with what the flags add to every example. */
final class Session {
    private final Example example;
    private final Director director;
    private final long seed;
    private final Example.Result result;

    /** Starts the example from the seed that the Director has. */
    Session(Example example, Director director, Options options, boolean autoplay) {
        this.example = example;
        this.director = director;
        seed = director.getSeed();
        director.setDisplayStats(options.stats());
        result = example.start(director, seed, autoplay);
    }

    void report(PrintStream out) {
        out.println(example.name() + ": " + result.describe() + " (frame " + director.getTotalFrames() + ", seed "
                + seed + ")");
    }
}
