package org.copra2d.examples;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import org.copra2d.desktop.Desktop;
import org.copra2d.examples.api.Example;
import org.copra2d.replay.Recorder;
import org.copra2d.scene.Director;

/** An example that the player plays in a window, or that plays by itself elsewhere, and is recorded if that is asked. */
record LivePlay(Example example, Options options, PrintStream out, PrintStream err) implements Play {
    @Override
    public boolean inWindow(Desktop desktop) {
        long seed = requireNonNullElseGet(options.seed(), () -> new Random().nextLong(1_000_000));
        return play(desktop.getDirector(), seed, false, desktop::run);
    }

    @Override
    public boolean withoutWindow(Director director) {
        long frames = requireNonNullElse(options.frames(), Options.DEFAULT_FRAMES);
        return play(director, requireNonNullElse(options.seed(), Options.DEFAULT_SEED), true, () -> {
            for (long frame = 0; frame < frames && !director.hasEnded(); frame++) {
                director.mainLoop(1 / 60.0);
            }
        });
    }

    private boolean play(Director director, long seed, boolean autoplay, Runnable loop) {
        director.setSeed(seed);
        Session session = new Session(autoplay ? example : example.persistent(), options, out, err);
        Path file = options.record();
        if (file == null) {
            return session.run(director, autoplay, loop);
        }
        Map.Entry<String, String> game = options.script() == null
                ? Map.entry(RecordedPlay.EXAMPLE, example.name())
                : Map.entry(RecordedPlay.SCRIPT, options.script().toString());
        Recorder recorder = Recorder.start(
                director, file, Map.ofEntries(game, Map.entry(RecordedPlay.AUTOPLAY, String.valueOf(autoplay))));
        boolean played;
        try (recorder) {
            recorder.setFailureHandler(failure -> err.println("run: " + failure.getMessage()));
            played = session.run(director, autoplay, loop);
        }
        if (recorder.getFailure() != null) {
            return false;
        }
        out.println("Recorded " + file);
        return played;
    }
}
