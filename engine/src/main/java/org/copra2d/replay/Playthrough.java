package org.copra2d.replay;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import org.copra2d.scene.Director;
import org.jspecify.annotations.Nullable;

/**
 * One run of a game through a recording, a step at a time. It only goes forward.
 *
 * <p>Step n is frame n. The first step starts the game too, so that there is a moment before a fault in its start-up,
 * and the step after the last frame ends it, so that a fault in its clean-up comes again.
 */
final class Playthrough {
    final Director director;

    private final Recording recording;
    private final long frameCount;
    private final Consumer<? super Director> start;
    private final Consumer<Throwable> onFault;
    private @Nullable Replay replay;
    private @Nullable DivergenceException mismatch;
    private long steps;
    private long frame;
    private double seconds;
    private boolean stuck;

    Playthrough(Director director, Recording recording, Consumer<? super Director> start, Consumer<Throwable> onFault) {
        this.director = director;
        this.recording = recording;
        this.start = start;
        this.onFault = onFault;
        frameCount = recording.getFrameCount();
    }

    long steps() {
        return steps;
    }

    /** Returns the frames that have been begun. */
    long frame() {
        return frame;
    }

    /** Returns the sum of their deltas. */
    double seconds() {
        return seconds;
    }

    /** Tells whether no further step can be taken. */
    boolean isOver() {
        return stuck || director.hasEnded();
    }

    /** Tells whether there is no further frame. */
    boolean isAtEnd() {
        return isOver() || (steps > 0 && frame == frameCount);
    }

    /** Takes the next step, and hands on what goes wrong in it. */
    void step() {
        Throwable fault = null;
        try {
            if (steps++ == 0) {
                begin();
            }
            if (frame == frameCount) {
                end();
            } else {
                playFrame();
            }
        } catch (Throwable thrown) {
            fault = thrown;
            // Where a fault has ended the recording, the game is kept as it was for the inspector.
            stuck = replay == null || replay.getFramesPlayed() < steps || frame == frameCount;
        }
        if (mismatch != null) {
            onFault.accept(mismatch);
            mismatch = null;
        }
        if (fault != null) {
            onFault.accept(fault);
        }
    }

    /** Cleans up the game's scenes and frees all that it holds. It throws what they throw. */
    void end() {
        if (!director.hasEnded()) {
            director.end();
            director.mainLoop(0);
        }
    }

    /** Nothing may come between the replay's start and the game's, or the game would not be given its saved values. */
    private void begin() {
        replay = Replay.start(director, recording);
        replay.setMismatchHandler(found -> mismatch = found);
        start.accept(director);
    }

    private void playFrame() {
        frame++;
        try {
            requireNonNull(replay).playFrame();
        } finally {
            seconds += director.getDeltaTime();
        }
    }
}
