package org.copra2d.examples;

import java.io.PrintStream;
import org.copra2d.debug.Inspector;
import org.copra2d.examples.api.Example;
import org.copra2d.scene.Director;

/** Runs an example with what every example gets: the inspector, the statistics, a trace and a line of results. */
record Session(Example example, Options options, PrintStream out, PrintStream err) {
    /** Starts the example from the seed that the Director has, runs {@code loop}, and tells whether all went well. */
    boolean run(Director director, boolean autoplay, Runnable loop) {
        Inspector inspector = Inspector.install(director);
        inspector.setShown(options.inspect());
        inspector.setMeasuring(options.trace() != null);
        director.setDisplayStats(options.stats());
        long seed = director.getSeed();
        Example.Result result = example.start(director, autoplay);
        TraceSaver trace = new TraceSaver(inspector, options.trace(), out, err);
        director.addTool(trace, 0);
        try {
            loop.run();
            String outcome = result.describe();
            if (!outcome.isEmpty()) {
                out.println(example.name() + ": " + outcome + " (frame " + director.getTotalFrames() + ", seed " + seed
                        + ")");
            }
        } finally {
            trace.close();
        }
        return !trace.hasFailed();
    }
}
