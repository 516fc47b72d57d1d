package org.copra2d.launcher;

import static java.util.Objects.requireNonNullElse;

import java.util.function.Consumer;
import org.copra2d.input.InputEvent;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseEvent;
import org.copra2d.replay.DivergenceException;
import org.copra2d.replay.Timeline;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameTool;
import org.jspecify.annotations.Nullable;

/**
 * A replay in a timeline. One that somebody is looking into stays open at a fault and at its end. One that nobody has
 * touched ends there, so that a script can run it.
 */
final class TimelinePlay implements FrameTool {
    private final RecordedPlay play;
    private final Game game;
    private final Timeline timeline;
    private boolean attended;
    private boolean failed;
    private boolean checked = true;

    /** What has ended a replay that nobody has touched. */
    private @Nullable Throwable ending;

    TimelinePlay(RecordedPlay play, Director window) {
        this.play = play;
        timeline = Timeline.open(window, play.recording(), this::start);
        game = play.game() instanceof LuaGame lua ? lua.mutedWhile(timeline::isRepeating) : play.game();
        Options options = play.options();
        attended = options.seek != null || options.inspect;
        timeline.setSpeed(requireNonNullElse(options.speed, 1.0));
        timeline.setFaultHandler(this::faulted);
        if (options.seek != null) {
            timeline.setPaused(true);
            timeline.seek(options.seek);
        }
        // Before the inspector, which takes its own keys.
        window.addTool(this, Integer.MIN_VALUE);
    }

    /** Runs the window's frames with {@code loop}, prints the result, and tells whether all went well. */
    boolean run(Consumer<Timeline> loop) {
        if (!attended) {
            play.reportFaultsAt(timeline::getFrame);
        }
        boolean played = play.session().run(game, timeline, () -> {
            loop.accept(timeline);
            if (ending != null) {
                play.sayThatFrameThrew(timeline.getFrame());
                if (ending instanceof Error error) {
                    throw error;
                }
                throw ending instanceof RuntimeException thrown ? thrown : new IllegalStateException(ending);
            }
            return !failed;
        });
        if (!failed) {
            play.sayReplayed(timeline.getFrame(), checked);
        }
        return played;
    }

    @Override
    public boolean intercept(InputEvent event) {
        attended |= event instanceof KeyEvent.Pressed || event instanceof MouseEvent.Pressed;
        return false;
    }

    @Override
    public void frameEnded(boolean played) {
        if (!attended && (failed || timeline.isAtEnd())) {
            timeline.getWindow().end();
        } else if (!attended) {
            // The game has gone on after its error, and so does its replay.
            timeline.setPaused(false);
        }
    }

    private void start(Director director) {
        play.session().start(game, director, play.autoplay(), error -> {
            timeline.markFault(error);
            play.session().faults.wentOnAfterError(timeline.getFrame());
        });
    }

    private void faulted(Throwable thrown) {
        if (thrown instanceof DivergenceException && play.hasEarlierLuaApi()) {
            checked = false;
            play.sayUnchecked(timeline.getFrame());
            return;
        }
        if (thrown instanceof DivergenceException) {
            play.console().complain(String.valueOf(thrown.getMessage()));
        } else if (attended || failed) {
            play.sayThatFrameThrew(timeline.getFrame());
            Failures.print(thrown, play.console().err());
        } else {
            ending = thrown;
        }
        failed = true;
    }
}
