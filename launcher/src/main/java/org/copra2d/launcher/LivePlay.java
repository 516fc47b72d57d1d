package org.copra2d.launcher;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.FixedRun;
import org.copra2d.launcher.cli.Console;
import org.copra2d.launcher.cli.UsageException;
import org.copra2d.launcher.input.InputFile;
import org.copra2d.launcher.input.Monkey;
import org.copra2d.replay.Recorder;
import org.copra2d.scene.Director;
import org.copra2d.scheduler.CallbackException;
import org.jspecify.annotations.Nullable;

/**
 * A game that a person plays in a window. With no window an input file or the monkey plays it, or else it plays by
 * itself. It is recorded to a file if that is asked, and otherwise in memory in case of a fault.
 */
record LivePlay(Selection selection, @Nullable InputFile input, Session session, Options options, Console console)
        implements Play {
    /** Reads the input file, so that a bad line is refused before the game starts. */
    static LivePlay open(Selection selection, Session session, Options options, Console console) {
        InputFile input = options.input == null ? null : InputFile.read(options.input);
        if (input != null) {
            for (Path shot : input.shots()) {
                UsageException.refuseIf(
                        options.headless, "--headless draws nothing, but " + options.input + " has a shot");
                options.checkNotWritten("a shot", shot);
            }
        }
        return new LivePlay(selection, input, session, options, console);
    }

    @Override
    public boolean inWindow(Desktop desktop) {
        Director director = desktop.getDirector();
        director.setSeed(requireNonNullElseGet(options.seed, () -> new Random().nextLong(1_000_000)));
        return play(selection.game().persistent(), director, false, () -> {
            desktop.run();
            return true;
        });
    }

    @Override
    public boolean withoutWindow(FixedRun run) {
        run.getDirector().setSeed(seed());
        if (options.makesInput()) {
            return play(selection.game(), run.getDirector(), false, () -> standInForPlayer(run));
        }
        return play(selection.game(), run.getDirector(), true, () -> {
            run.play(frames());
            return true;
        });
    }

    private boolean standInForPlayer(FixedRun run) {
        Director director = run.getDirector();
        boolean played;
        try {
            played = input == null || input.play(run, console);
            if (options.monkey) {
                new Monkey(run, seed()).play(frames());
            } else if (options.frames != null) {
                run.play(options.frames);
            }
        } catch (CallbackException thrown) {
            console.complain("frame " + director.getTotalFrames() + " threw, with seed " + seed() + ":");
            throw thrown;
        }
        if (director.hasEnded()) {
            console.report("The game ended itself at frame " + director.getTotalFrames());
        }
        return played;
    }

    private long seed() {
        return requireNonNullElse(options.seed, FixedRun.DEFAULT_SEED);
    }

    private long frames() {
        return options.frames == null ? FixedRun.DEFAULT_FRAMES : options.frames;
    }

    private boolean play(Game game, Director director, boolean autoplay, BooleanSupplier loop) {
        Map<String, String> notes = new TreeMap<>(selection.notes());
        notes.put(RecordedPlay.AUTOPLAY, String.valueOf(autoplay));
        Path file = options.record;
        if (file != null) {
            return record(director, file, notes, () -> session.run(game, director, autoplay, loop));
        }
        if (selection.recordsFaults() && !options.unrecorded && !options.watch) {
            session.faults.record(director, game, notes, options);
        }
        return session.run(game, director, autoplay, loop);
    }

    private boolean record(Director director, Path file, Map<String, String> notes, BooleanSupplier run) {
        boolean replacing = Files.exists(file);
        Recorder recorder = Recorder.start(director, file, notes);
        boolean played;
        try (recorder) {
            recorder.setFailureHandler(failure -> console.complain(String.valueOf(failure.getMessage())));
            played = run.getAsBoolean();
        } finally {
            // An earlier recording stays until the new one has a frame.
            if (recorder.getFailure() == null && !(replacing && recorder.getFrameCount() == 0)) {
                session.faults.recordedIn(file, recorder::getFrameCount, options);
            }
        }
        if (recorder.getFailure() != null) {
            return false;
        }
        console.report("Recorded " + file);
        return played;
    }
}
