package org.copra2d.launcher;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongSupplier;
import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.FixedRun;
import org.copra2d.launcher.cli.Console;
import org.copra2d.launcher.cli.UsageException;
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
        UsageException.refuseIf(
                options.seek != null && options.seek > recording.getFrameCount(),
                "--seek must be a frame from 0 to " + recording.getFrameCount() + ", where " + options.replay
                        + " ends, but is " + options.seek);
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
        return new TimelinePlay(this, desktop.getDirector()).run(timeline -> desktop.run());
    }

    @Override
    public boolean withoutWindow(FixedRun run) {
        // Where a window was wanted and there is none, nobody can go on from the frame that was sought.
        Long seek = options.wantsWindow() ? null : options.seek;
        long asked = requireNonNullElse(options.frames, requireNonNullElse(seek, Long.MAX_VALUE));
        long frames = Math.min(recording.getFrameCount(), asked);
        if (seek == null || !options.inspect) {
            return play(run.getDirector(), frames);
        }
        return new TimelinePlay(this, run.getDirector()).run(timeline -> {
            timeline.seek(frames);
            timeline.finishSeek();
            run.play(1);
        });
    }

    boolean autoplay() {
        return Boolean.parseBoolean(recording.getNotes().get(AUTOPLAY));
    }

    boolean hasEarlierLuaApi() {
        return game instanceof LuaGame && !recording.getNotes().containsKey(LUA_API.getKey());
    }

    /** Has a fault followed by the command that opens the recording just before it. */
    void reportFaultsAt(LongSupplier frame) {
        session.faults.recordedIn(requireNonNull(options.replay), frame, options);
    }

    void sayUnchecked(long frame) {
        console.complain(
                recording.getName() + ": it was made with an earlier Lua API, whose nodes differ, so from frame "
                        + frame + " on it is played unchecked");
    }

    void sayThatFrameThrew(long frame) {
        console.complain(
                recording.getName() + ": " + (frame == 0 ? "the game's start-up" : "frame " + frame) + " threw:");
    }

    void sayReplayed(long frames, boolean checked) {
        console.report("Replayed " + frames + " of " + recording.getFrameCount() + " frames, "
                + (checked ? "with no divergence" : "unchecked"));
    }

    private boolean play(Director director, long frames) {
        Replay replay = Replay.start(director, recording);
        AtomicBoolean checked = new AtomicBoolean(true);
        if (hasEarlierLuaApi()) {
            replay.setMismatchHandler(mismatch -> {
                checked.set(false);
                sayUnchecked(replay.getFramesPlayed());
            });
        }
        reportFaultsAt(replay::getFramesPlayed);
        boolean played = session.run(game, director, autoplay(), () -> drive(replay, frames));
        DivergenceException divergence = replay.getDivergence();
        if (divergence != null) {
            console.complain(String.valueOf(divergence.getMessage()));
            return false;
        }
        sayReplayed(replay.getFramesPlayed(), checked.get());
        return played;
    }

    /** Returns false after a divergence, since the result and the picture of that frame are still wanted. */
    private boolean drive(Replay replay, long frames) {
        try {
            while (replay.getFramesPlayed() < frames) {
                replay.playFrame();
            }
            return true;
        } catch (DivergenceException | CallbackException thrown) {
            if (replay.getDivergence() == null) {
                sayThatFrameThrew(replay.getFramesPlayed());
                throw thrown;
            }
            // If the game threw in that frame too, that is the likely cause.
            Failures.print(thrown, console.err());
            return false;
        }
    }
}
