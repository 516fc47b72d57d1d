package org.copra2d.replay;

import java.util.function.Consumer;
import org.copra2d.scene.Director;
import org.copra2d.scene.Guests;
import org.copra2d.scheduler.CallbackException;

/**
 * Takes a game to a target, which counts the steps of a {@link Playthrough}. It goes forward in the present playthrough,
 * and back by starting another. Only the step that reaches the target is seen.
 */
final class Seeker {
    private final Guests guests;
    private final Recording recording;
    private final Consumer<? super Director> start;
    private final Consumer<Throwable> onFault;
    private final Runnable onRestart;
    private Playthrough run;
    private long target;

    /** The most steps that any playthrough has taken. */
    private long furthest;

    /** The step that is being run again only for its picture, or 0. */
    private long redrawn;

    private boolean pictureIsCurrent = true;
    private boolean repeating;

    Seeker(
            Guests guests,
            Recording recording,
            Consumer<? super Director> start,
            Consumer<Throwable> onFault,
            Runnable onRestart) {
        this.guests = guests;
        this.recording = recording;
        this.start = start;
        this.onFault = onFault;
        this.onRestart = onRestart;
        run = new Playthrough(guests.next(), recording, start, onFault);
    }

    Playthrough run() {
        return run;
    }

    long target() {
        return target;
    }

    void aimAt(long step) {
        target = step;
    }

    boolean isSeeking() {
        return target != run.steps() || !pictureIsCurrent;
    }

    boolean isRepeating() {
        return repeating;
    }

    /** Does the least that brings the target nearer, unheard. */
    void seekOn() {
        guests.setHeard(false);
        if (target <= run.steps()) {
            // If they are equal, the game has stopped in an unseen frame.
            startAgain();
        } else if (run.isOver()) {
            target = run.steps();
        } else {
            boolean last = run.steps() + 1 >= Math.min(target, recording.getFrameCount());
            step(last, last ? target == redrawn : run.steps() < furthest);
        }
    }

    /** Plays the next frame, and takes the target along. */
    void playOn(boolean seen) {
        target++;
        step(seen, false);
    }

    /** Ends the game. Only at the recording's end is what it then throws a fault. */
    void close() {
        try {
            if (run.isAtEnd() && !run.isOver()) {
                run.step();
            }
        } finally {
            abandonRun();
        }
    }

    private void step(boolean seen, boolean repeated) {
        guests.setSeen(seen);
        pictureIsCurrent = seen;
        repeating = repeated;
        try {
            run.step();
        } finally {
            repeating = false;
        }
        furthest = Math.max(furthest, run.steps());
        if (run.isOver()) {
            target = run.steps();
        }
    }

    private void startAgain() {
        redrawn = target == run.steps() ? target : 0;
        abandonRun();
        run = new Playthrough(guests.next(), recording, start, onFault);
        pictureIsCurrent = true;
        if (target == 0) {
            guests.dropPicture();
        }
        onRestart.run();
    }

    private void abandonRun() {
        repeating = true;
        try {
            run.end();
        } catch (CallbackException thrown) {
            // The recorded game was not ended at this frame, so no player has met this.
        } finally {
            repeating = false;
        }
    }
}
