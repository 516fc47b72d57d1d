package org.copra2d.launcher;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.copra2d.debug.Inspector;
import org.copra2d.launcher.cli.Console;
import org.copra2d.scene.Director;

/** Runs a game with what every game gets: the inspector, the statistics, a trace and a line of results. */
final class Session {
    private final Options options;
    private final Console console;
    private Game.Result result = () -> "";

    Session(Options options, Console console) {
        this.options = options;
        this.console = console;
    }

    /** Starts the game from the seed that the Director has, and runs {@code loop}. Both tell whether all went well. */
    boolean run(Game game, Director director, boolean autoplay, BooleanSupplier loop) {
        Path traceFile = options.trace;
        Inspector inspector = Inspector.install(director);
        inspector.setShown(options.inspect);
        inspector.setMeasuring(traceFile != null);
        director.setDisplayStats(options.stats);
        long seed = director.getSeed();
        result = game.start(director, autoplay);
        SaveOnce trace = new SaveOnce(() -> traceFile == null || Traces.save(inspector, traceFile, console));
        director.addTool(trace, 0);
        boolean played;
        try {
            played = loop.getAsBoolean();
            String outcome = result.describe();
            if (!outcome.isEmpty()) {
                console.report(
                        game.name() + ": " + outcome + " (frame " + director.getTotalFrames() + ", seed " + seed + ")");
            }
        } finally {
            trace.close();
        }
        return played && trace.save();
    }

    /** Says if the game went on after errors, and tells whether it had none. Ask once its scenes have exited. */
    boolean wasFreeOfErrors() {
        List<String> errors = result.reportedErrors();
        if (!errors.isEmpty()) {
            console.complain(
                    "the game printed " + (errors.size() == 1 ? "an error" : errors.size() + " different errors")
                            + " and went on, so the run has failed. The first was: " + errors.get(0));
        }
        return errors.isEmpty();
    }
}
