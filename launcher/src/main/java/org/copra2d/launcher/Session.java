package org.copra2d.launcher;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.copra2d.debug.Inspector;
import org.copra2d.launcher.cli.Console;
import org.copra2d.replay.Timeline;
import org.copra2d.scene.Director;

/** Runs a game with what every game gets: the inspector, the statistics, a trace and a line of results. */
final class Session {
    final FaultReport faults;

    private final Options options;
    private final Console console;
    private Game.Result result = () -> "";

    Session(Options options, Console console, FaultReport faults) {
        this.options = options;
        this.console = console;
        this.faults = faults;
    }

    /** Starts the game from the seed that the Director has, and runs {@code loop}. Both tell whether all went well. */
    boolean run(Game game, Director director, boolean autoplay, BooleanSupplier loop) {
        Inspector inspector = setUp(Inspector.install(director));
        long seed = director.getSeed();
        start(game, director, autoplay, error -> faults.wentOnAfterError(director.getTotalFrames()));
        return traced(inspector, director, () -> {
            boolean played = loop.getAsBoolean();
            report(game, director.getTotalFrames(), seed);
            return played;
        });
    }

    /** Does the same for a timeline, which calls {@link #start} itself. */
    boolean run(Game game, Timeline timeline, BooleanSupplier loop) {
        return traced(setUp(Inspector.install(timeline)), timeline.getWindow(), () -> {
            boolean played = loop.getAsBoolean();
            report(game, timeline.getFrame(), timeline.getRecording().getSeed());
            return played;
        });
    }

    /** Starts the game, and has {@code onError} told of each error that it prints and goes on after. */
    void start(Game game, Director director, boolean autoplay, Consumer<String> onError) {
        director.setDisplayStats(options.stats);
        result = game.start(director, autoplay);
        ErrorWatch errors = new ErrorWatch(result, onError);
        errors.look();
        director.addTool(errors, 0);
    }

    /** Says if the game went on after errors, and tells whether it had none. Ask once its scenes have exited. */
    boolean wasFreeOfErrors() {
        List<String> errors = result.reportedErrors();
        if (!errors.isEmpty()) {
            // One that came as the scenes exited has not been seen yet.
            faults.wentOnAfterError(FaultReport.LAST);
            console.complain(
                    "the game printed " + (errors.size() == 1 ? "an error" : errors.size() + " different errors")
                            + " and went on, so the run has failed. The first was: " + errors.get(0));
        }
        return errors.isEmpty();
    }

    private Inspector setUp(Inspector inspector) {
        inspector.setShown(options.inspect);
        inspector.setMeasuring(options.trace != null);
        return inspector;
    }

    private boolean traced(Inspector inspector, Director director, BooleanSupplier loop) {
        Path file = options.trace;
        SaveOnce trace = new SaveOnce(() -> file == null || Traces.save(inspector, file, console));
        director.addTool(trace, 0);
        boolean played;
        try {
            played = loop.getAsBoolean();
        } finally {
            trace.close();
        }
        return played && trace.save();
    }

    private void report(Game game, long frame, long seed) {
        String outcome = result.describe();
        if (!outcome.isEmpty()) {
            console.report(game.name() + ": " + outcome + " (frame " + frame + ", seed " + seed + ")");
        }
    }
}
