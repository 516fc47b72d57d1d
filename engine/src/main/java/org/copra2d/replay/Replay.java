package org.copra2d.replay;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import org.copra2d.input.InputEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Size;
import org.copra2d.platform.ScreenLayout;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameTool;
import org.copra2d.scene.Screen;
import org.copra2d.scheduler.CallbackException;
import org.jspecify.annotations.Nullable;

/**
 * Gives a game the frames of a recording in place of its own clock and input, and checks that it goes as it did.
 *
 * <pre>{@code
 * Replay replay = Replay.start(director, Recording.open(Path.of("last.replay")));
 * director.runWithScene(new TitleScene());
 * replay.playToEnd();
 * }</pre>
 *
 * <p>{@link #playFrame()} and {@link #playToEnd()} run frames at once, and leave the Director running when the replay
 * is over. Any other loop, such as a window's, plays them at their recorded pace times the {@linkplain #setSpeed speed};
 * the Director then ends with the replay, and a divergence comes out of {@code mainLoop} as a callback's fault does.
 * Live input is kept from the game, but the window's close button works. It belongs to the Director's thread.
 */
public final class Replay {
    /** The lowest speed. */
    public static final double MIN_SPEED = 0.001;

    /** The highest speed. */
    public static final double MAX_SPEED = 1000;

    private final Director director;
    private final Recording recording;
    private final FrameReader frames;
    private final FrameTool tool = new Tool();
    private final Verifier verifier;
    private final ValuePlayer values;
    private final Playhead playhead = new Playhead();

    private @Nullable DivergenceException divergence;
    private @Nullable Consumer<? super DivergenceException> mismatchHandler;
    private boolean checking = true;
    private long framesPlayed;
    private long lastAlike;
    private boolean more;
    private boolean byHand;
    private boolean playing;
    private boolean justPlayed;

    private Replay(Director director, Recording recording) {
        this.director = director;
        this.recording = recording;
        verifier = Verifier.of(director, recording.getFormat());
        frames = recording.frames();
        values = new ValuePlayer(recording.firstValues(), director.getOutside());
        values.begin(frames.values());
        if (recording.getFormat() == 1) {
            values.end();
        }
        more = frames.next();
    }

    /**
     * Starts a replay. Call it where the recorder was started, before making the first scene: it sets the seed, and
     * the {@linkplain Screen#setLayout layout} that the game sees. From here on the game reads the saved values that the
     * recorded one read, and what it saves stays in memory, even after the last frame.
     *
     * @throws RecordingException if neither the Director's design nor its visible region has the recorded size
     * @throws IllegalStateException if the Director has already run a frame or has ended
     */
    public static Replay start(Director director, Recording recording) {
        Start.checkFresh(director, "a replay");
        Size recorded = requireNonNull(recording, "recording is null").getSize();
        Size size = Start.visibleSize(director);
        ScreenLayout layout = recording.layout();
        Screen screen = director.getScreen();
        if (!size.equals(recorded) && (layout == null || !layout.designSize().equals(screen.getDesignSize()))) {
            throw new RecordingException(
                    recording.getName(),
                    "it was recorded at " + recorded.width() + " by " + recorded.height()
                            + " points, but this game shows " + size.width() + " by " + size.height());
        }
        if (layout != null) {
            screen.setLayout(layout);
        }
        if (recording.getFormat() == 1) {
            // Its game loaded at once, so it does not say in which frames the files arrived.
            director.getAssets().setLoadingAtOnce(true);
        }
        Replay replay = new Replay(director, recording);
        Start.attach(director, replay.tool, recording.getSeed());
        Start.gateOf(director).startReplay(replay.values, recording.getFormat());
        return replay;
    }

    /**
     * Sets how many recorded seconds pass in one of the loop's, 1 at first. The deltas stay as they were recorded: a
     * slow replay draws frames again, and a fast one runs several for each that it shows.
     *
     * @throws IllegalArgumentException unless it is from {@link #MIN_SPEED} to {@link #MAX_SPEED}
     */
    public void setSpeed(double speed) {
        if (!(speed >= MIN_SPEED && speed <= MAX_SPEED)) {
            throw new IllegalArgumentException("speed must be from 0.001 to 1000, but is " + speed);
        }
        playhead.setSpeed(speed);
    }

    /** Returns the speed. */
    public double getSpeed() {
        return playhead.speed();
    }

    /**
     * Has the first checksum that differs given to {@code handler}, instead of stopping there. The rest is then played
     * unchecked. That suits a recording of a game whose nodes have changed since, and whose rules have not.
     */
    public void setMismatchHandler(Consumer<? super DivergenceException> handler) {
        mismatchHandler = requireNonNull(handler, "handler is null");
    }

    /**
     * Runs the next recorded frame now, and returns false if there was none.
     *
     * @throws DivergenceException if the game has not gone as it did, now or earlier
     * @throws CallbackException as {@code mainLoop} does; the frame has been played, and the next one can be
     * @throws IllegalStateException if no frame can run, because animation is stopped or another tool skips it
     */
    public boolean playFrame() {
        if (divergence == null && more) {
            try {
                runFrame();
            } catch (CallbackException fault) {
                if (divergence == null) {
                    throw fault;
                }
                divergence.addSuppressed(fault);
            }
        } else if (divergence == null) {
            director.removeTool(tool);
            return false;
        }
        if (divergence != null) {
            throw divergence;
        }
        return true;
    }

    /** Runs all the frames that are left, as fast as it can. It throws what {@link #playFrame()} does. */
    public void playToEnd() {
        while (playFrame()) {
            // Each call has played and checked one.
        }
    }

    /** Returns the number of frames that have been played. */
    public long getFramesPlayed() {
        return framesPlayed;
    }

    /** Tells whether every frame has been played, and none has stopped the replay by diverging. */
    public boolean isFinished() {
        return !more && divergence == null;
    }

    /** Returns how the replay diverged, which is where it stopped, or null. */
    public @Nullable DivergenceException getDivergence() {
        return divergence;
    }

    private void runFrame() {
        long frame = framesPlayed + 1;
        if (director.isAnimationStopped()) {
            // As in a window, where this is what starts the animation again.
            director.getScheduler().runPosted();
        }
        byHand = true;
        try {
            director.mainLoop(frames.delta());
        } finally {
            byHand = false;
        }
        if (framesPlayed < frame && director.hasEnded()) {
            divergence = diverged(frame - 1, frame, "the game has ended, and the recorded one went on");
        } else if (framesPlayed < frame) {
            throw new IllegalStateException("frame " + frame + " of " + recording.getName() + " cannot be played: "
                    + (director.isAnimationStopped() ? "animation is stopped" : "another tool skips it"));
        }
    }

    private void checkFrame() {
        boolean checked = checking && frames.isChecked();
        String difference;
        try {
            difference = checked ? verifier.compare(frames) : null;
        } finally {
            framesPlayed++;
            more = frames.next();
        }
        if (checked && difference == null) {
            lastAlike = framesPlayed;
        } else if (difference != null) {
            DivergenceException mismatch = diverged(lastAlike, framesPlayed, difference);
            if (mismatchHandler == null) {
                divergence = mismatch;
            } else {
                checking = false;
                mismatchHandler.accept(mismatch);
            }
        }
    }

    private DivergenceException diverged(long alike, long frame, String sign) {
        List<String> suspects = Start.gateOf(director).suspects();
        String causes = suspects.isEmpty()
                ? ""
                : "\nThese cannot replay, and may be the cause:\n  " + String.join("\n  ", suspects);
        return new DivergenceException(recording.getName(), alike, frame, sign + causes);
    }

    private void stop() {
        director.removeTool(tool);
        if (!byHand) {
            director.end();
            if (divergence != null) {
                throw divergence;
            }
        }
    }

    private final class Tool implements FrameTool {
        @Override
        public boolean intercept(InputEvent event) {
            if (event instanceof WindowEvent.CloseRequested) {
                director.end();
            }
            return true;
        }

        @Override
        public double adjustDelta(double seconds) {
            if (!byHand) {
                playhead.pass(seconds, director.getRealDeltaTime());
                if (!more || !playhead.isDue(frames.delta())) {
                    return SKIP;
                }
                playhead.play(frames.delta());
            }
            playing = true;
            values.begin(frames.values());
            List<InputEvent> events = frames.events();
            for (int i = 0; i < events.size(); i++) {
                director.getInput().inject(events.get(i));
            }
            return frames.delta();
        }

        @Override
        public void frameEnded(boolean played) {
            playhead.frameEnded();
            justPlayed = playing;
            playing = false;
            if (justPlayed) {
                checkFrame();
            }
            if (!more || divergence != null) {
                stop();
            }
        }

        @Override
        public boolean wantsAnotherFrame() {
            return justPlayed && !byHand && playhead.hurry(frames.delta());
        }

        @Override
        public void close() {
            values.end();
            Start.gateOf(director).endSetUp();
        }

        @Override
        public String toString() {
            return "the replay of " + recording.getName();
        }
    }
}
