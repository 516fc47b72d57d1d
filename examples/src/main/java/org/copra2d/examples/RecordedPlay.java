package org.copra2d.examples;

import static java.util.Objects.requireNonNullElse;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.copra2d.desktop.Desktop;
import org.copra2d.examples.api.Example;
import org.copra2d.replay.DivergenceException;
import org.copra2d.replay.Recording;
import org.copra2d.replay.Replay;
import org.copra2d.scene.Director;
import org.copra2d.scheduler.CallbackException;
import org.jspecify.annotations.Nullable;

/** An example that is played from a recording, whose notes say which example it is and how it was started. */
record RecordedPlay(Example example, Recording recording, Options options, PrintStream out, PrintStream err)
        implements Play {
    static final String EXAMPLE = "example";
    static final String AUTOPLAY = "autoplay";
    static final String SCRIPT = "script";

    static RecordedPlay open(Example example, Recording recording, Options options, PrintStream out, PrintStream err) {
        if (recording.isTruncated()) {
            err.println(String.format(
                    Locale.ROOT,
                    "run: %s: it is truncated, as after a crash; its %d whole frames (%.1f s) are played",
                    recording.getFile(),
                    recording.getFrameCount(),
                    recording.getDuration()));
        }
        return new RecordedPlay(example, recording, options, out, err);
    }

    @Override
    public boolean inWindow(Desktop desktop) {
        return play(desktop.getDirector(), replay -> {
            replay.setSpeed(requireNonNullElse(options.speed(), 1.0));
            desktop.run();
        });
    }

    @Override
    public boolean withoutWindow(Director director) {
        long frames = Math.min(recording.getFrameCount(), requireNonNullElse(options.frames(), Long.MAX_VALUE));
        return play(director, replay -> {
            while (replay.getFramesPlayed() < frames) {
                replay.playFrame();
            }
        });
    }

    /** Returns the script to replay, or null for an example. One that is named stands in for one that has moved. */
    static @Nullable Path scriptOf(Recording recording, Options options) throws UsageException {
        String recorded = recording.getNotes().get(SCRIPT);
        if (recorded == null && options.script() != null) {
            throw new UsageException(recording.getFile() + " is not a recording of a script");
        }
        if (recorded != null && options.example() != null) {
            throw new UsageException(recording.getFile() + " is a recording of the script " + recorded + ", not of '"
                    + options.example().name() + "'");
        }
        return recorded == null || options.script() != null ? options.script() : Options.script(recorded);
    }

    static Example exampleOf(Recording recording, Options options, List<Example> examples) throws UsageException {
        String name = recording.getNotes().get(EXAMPLE);
        Example recorded = examples.stream()
                .filter(example -> example.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new UsageException(
                        recording.getFile() + " is a recording of another game, not of one of these examples"));
        Example named = options.example();
        if (named != null && !named.name().equals(name)) {
            throw new UsageException(
                    recording.getFile() + " is a recording of '" + name + "', not of '" + named.name() + "'");
        }
        return recorded;
    }

    private boolean play(Director director, Consumer<Replay> loop) {
        Replay replay = Replay.start(director, recording);
        boolean autoplay = Boolean.parseBoolean(recording.getNotes().get(AUTOPLAY));
        boolean played = new Session(example, options, out, err).run(director, autoplay, () -> drive(replay, loop));
        DivergenceException divergence = replay.getDivergence();
        if (divergence != null) {
            err.println("run: " + divergence.getMessage());
            return false;
        }
        out.println("Replayed " + replay.getFramesPlayed() + " of " + recording.getFrameCount()
                + " frames, with no divergence");
        return played;
    }

    /** Returns after a divergence too, since the result and the picture of that frame are still wanted. */
    private void drive(Replay replay, Consumer<Replay> loop) {
        try {
            loop.accept(replay);
        } catch (DivergenceException | CallbackException thrown) {
            if (replay.getDivergence() == null) {
                err.println("run: " + recording.getFile() + ": frame " + replay.getFramesPlayed() + " threw:");
                throw thrown;
            }
            // If the game threw in that frame too, that is the likely cause.
            Failures.print(thrown, err);
        }
    }
}
