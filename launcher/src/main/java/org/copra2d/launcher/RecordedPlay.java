package org.copra2d.launcher;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.FixedRun;
import org.copra2d.launcher.cli.Console;
import org.copra2d.replay.DivergenceException;
import org.copra2d.replay.Recording;
import org.copra2d.replay.Replay;
import org.copra2d.scene.Director;
import org.copra2d.scheduler.CallbackException;

/** A game that is played from a recording, and checked against it. */
record RecordedPlay(Game game, Recording recording, Session session, Options options, Console console) implements Play {
    /** The note that says whether the game played by itself. */
    static final String AUTOPLAY = "autoplay";

    /** The note that the recording of a Lua game has had since its menus, labels and progress timers became other nodes. */
    static final Map.Entry<String, String> LUA_API = Map.entry("lua", "2");

    static RecordedPlay open(Game game, Recording recording, Session session, Options options, Console console) {
        if (recording.isTruncated()) {
            console.complain(String.format(
                    Locale.ROOT,
                    "%s: it is truncated, as after a crash; its %d whole frames (%.1f s) are played",
                    recording.getName(),
                    recording.getFrameCount(),
                    recording.getDuration()));
        }
        return new RecordedPlay(game, recording, session, options, console);
    }

    @Override
    public boolean inWindow(Desktop desktop) {
        return play(desktop.getDirector(), replay -> {
            replay.setSpeed(requireNonNullElse(options.speed, 1.0));
            desktop.run();
        });
    }

    @Override
    public boolean withoutWindow(FixedRun run) {
        long frames = Math.min(recording.getFrameCount(), requireNonNullElse(options.frames, Long.MAX_VALUE));
        return play(run.getDirector(), replay -> {
            while (replay.getFramesPlayed() < frames) {
                replay.playFrame();
            }
        });
    }

    private boolean play(Director director, Consumer<Replay> loop) {
        Replay replay = Replay.start(director, recording);
        AtomicBoolean unchecked = new AtomicBoolean();
        if (game instanceof LuaGame && !recording.getNotes().containsKey(LUA_API.getKey())) {
            replay.setMismatchHandler(mismatch -> {
                unchecked.set(true);
                console.complain(recording.getName()
                        + ": it was made with an earlier Lua API, whose nodes differ, so from frame "
                        + replay.getFramesPlayed() + " on it is played unchecked");
            });
        }
        boolean autoplay = Boolean.parseBoolean(recording.getNotes().get(AUTOPLAY));
        boolean played = session.run(game, director, autoplay, () -> drive(replay, loop));
        DivergenceException divergence = replay.getDivergence();
        if (divergence != null) {
            console.complain(String.valueOf(divergence.getMessage()));
            return false;
        }
        console.report("Replayed " + replay.getFramesPlayed() + " of " + recording.getFrameCount() + " frames, "
                + (unchecked.get() ? "unchecked" : "with no divergence"));
        return played;
    }

    /** Returns false after a divergence, since the result and the picture of that frame are still wanted. */
    private boolean drive(Replay replay, Consumer<Replay> loop) {
        try {
            loop.accept(replay);
            return true;
        } catch (DivergenceException | CallbackException thrown) {
            if (replay.getDivergence() == null) {
                console.complain(recording.getName() + ": frame " + replay.getFramesPlayed() + " threw:");
                throw thrown;
            }
            // If the game threw in that frame too, that is the likely cause.
            Failures.print(thrown, console.err());
            return false;
        }
    }
}
