package org.copra2d.replay;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.copra2d.input.InputEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Rect;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameTool;
import org.copra2d.scene.Guests;
import org.copra2d.scheduler.CallbackException;
import org.jspecify.annotations.Nullable;

/**
 * A replay that can be paused and taken to any frame, forward or back.
 *
 * <pre>{@code
 * Desktop.launch(config, window -> {
 *     Timeline timeline = Timeline.open(window, recording, director -> director.runWithScene(new TitleScene()));
 *     Inspector.install(timeline);   // the bar and its keys
 * });
 * }</pre>
 *
 * <p>The game runs in a Director of its own, inside the window's. To go back, that one is ended, and a new one starts the
 * game again and plays up to the frame, unseen and unheard. The window's frames do this work, a twentieth of a second
 * at a time. At frame 0 the game has not been started.
 *
 * <p>What the game throws pauses the timeline, and so does a divergence. It lasts until the window's Director ends, and
 * belongs to its thread.
 */
public final class Timeline {
    private static final long WORK_NANOS = 50_000_000;
    private static final int MAX_MARKS = 100;

    /** What went wrong in a frame, in one line. A fault in the game's start-up has frame 0. */
    public record Fault(long frame, String summary) {}

    private final Director window;
    private final Recording recording;
    private final Consumer<? super Director> start;
    private final Guests guests;
    private final SortedSet<Long> faultyFrames = new TreeSet<>();
    private Consumer<Director> onDirector = director -> {};
    private Consumer<? super Throwable> faultHandler = Timeline::log;
    private Playthrough run;
    private @Nullable Fault fault;

    // These count a playthrough's steps.
    private long target;
    private long furthest;

    /** The step that is being run again only for its picture, or 0. */
    private long redrawn;

    private double speed = 1;
    private double secondsDue;
    private boolean paused;
    private boolean pictureIsCurrent = true;
    private boolean repeating;

    private Timeline(Director window, Recording recording, Consumer<? super Director> start) {
        this.window = window;
        this.recording = recording;
        this.start = start;
        guests = new Guests(window);
        run = newRun();
    }

    /**
     * Plays a recording in a window, from the window's next frame on.
     *
     * @param window a Director with no scene of its own. It may be offscreen or headless
     * @param start gives a Director the game's first scene. It is called again for each going back, so it must make the
     *     game anew, from that Director's assets and with nothing left in static fields
     */
    public static Timeline open(Director window, Recording recording, Consumer<? super Director> start) {
        Timeline timeline = new Timeline(
                requireNonNull(window, "window is null"),
                requireNonNull(recording, "recording is null"),
                requireNonNull(start, "start is null"));
        // Before the inspector, which draws over the game.
        window.addTool(timeline.new Tool(), -1);
        return timeline;
    }

    /**
     * Sets out for the end of a frame, where it stays if it is paused and otherwise plays on. Faults on the way do not
     * stop it, unless the game cannot go on.
     *
     * @throws IllegalArgumentException unless the frame is from 0 to the recording's count
     */
    public void seek(long frame) {
        checkThread();
        if (frame < 0 || frame > recording.getFrameCount()) {
            throw new IllegalArgumentException(
                    "frame must be from 0 to " + recording.getFrameCount() + ", but is " + frame);
        }
        target = frame;
        secondsDue = 0;
    }

    /** Pauses, and sets out for the next frame. After the last, a step ends the game as the recorded one ended. */
    public void step() {
        setPaused(true);
        target = Math.min(target + 1, recording.getFrameCount() + 1);
    }

    /** Pauses, and sets out for the frame before. */
    public void stepBack() {
        setPaused(true);
        target = Math.max(0, target - 1);
    }

    /** Does all that is left of a seek or a step now, for a program that does not run the window's frames. */
    public void finishSeek() {
        checkThread();
        while (isSeeking()) {
            seekOn();
        }
    }

    /** Stops the recording's time and its sound, or lets them go on. */
    public void setPaused(boolean pause) {
        checkThread();
        paused = pause;
        secondsDue = pause ? 0 : secondsDue;
    }

    /** Tells whether it is paused, as it also is after a fault and at the end. */
    public boolean isPaused() {
        return paused;
    }

    /**
     * Sets how many recorded seconds pass in one of the window's, 1 at first.
     *
     * @throws IllegalArgumentException unless it is from {@link Replay#MIN_SPEED} to {@link Replay#MAX_SPEED}
     */
    public void setSpeed(double speed) {
        checkThread();
        if (!(speed >= Replay.MIN_SPEED && speed <= Replay.MAX_SPEED)) {
            throw new IllegalArgumentException("speed must be from 0.001 to 1000, but is " + speed);
        }
        this.speed = speed;
    }

    /** Returns the speed. */
    public double getSpeed() {
        return speed;
    }

    /** Returns the frame that the game has reached. */
    public long getFrame() {
        return run.frame();
    }

    /** Returns the recorded seconds up to the end of that frame. */
    public double getTime() {
        return run.seconds();
    }

    /** Returns the frame that it has set out for, which is the one that it has reached unless it is seeking. */
    public long getTarget() {
        return isSeeking() ? Math.min(target, recording.getFrameCount()) : run.frame();
    }

    /** Tells whether a seek or a step has work left. */
    public boolean isSeeking() {
        return target != run.steps() || !pictureIsCurrent;
    }

    /** Tells whether there is no further frame: the last has been played, or the game cannot go on. */
    public boolean isAtEnd() {
        return run.isOver() || (run.steps() > 0 && run.frame() == recording.getFrameCount());
    }

    /** Tells whether the game is running only for the sake of a seek what it has run before. It need print nothing. */
    public boolean isRepeating() {
        return repeating;
    }

    /** Returns the latest fault on the way to this frame, or null. */
    public @Nullable Fault getFault() {
        return fault;
    }

    /** Returns the frames in which faults have been found so far, in order and at most 100. */
    public List<Long> getFaultyFrames() {
        return List.copyOf(faultyFrames);
    }

    /**
     * Sets who is given what the game throws, and a {@link DivergenceException}, after which the rest is played unchecked.
     * It is not told {@linkplain #isRepeating again and again}. At first, they are logged.
     */
    public void setFaultHandler(Consumer<? super Throwable> handler) {
        checkThread();
        faultHandler = requireNonNull(handler, "handler is null");
    }

    /** Marks this frame and pauses, for an error that the game has caught and gone on after. */
    public void markFault(String summary) {
        checkThread();
        fault = new Fault(run.frame(), summary.lines().findFirst().orElse(""));
        if (faultyFrames.size() < MAX_MARKS) {
            faultyFrames.add(run.frame());
        }
        paused |= !repeating;
    }

    /** Returns the game's Director, which is another after each going back. */
    public Director getDirector() {
        return run.director;
    }

    /** Has {@code listener} given each later Director of the game, before the game is. */
    public void onNewDirector(Consumer<? super Director> listener) {
        checkThread();
        onDirector = onDirector.andThen(requireNonNull(listener, "listener is null"));
    }

    /** Returns the Director that it was opened in. */
    public Director getWindow() {
        return window;
    }

    /** Returns what it plays. */
    public Recording getRecording() {
        return recording;
    }

    private void checkThread() {
        window.getScheduler().checkThread();
    }

    private Playthrough newRun() {
        return new Playthrough(guests.next(), recording, start, this::faulted);
    }

    /** Does the least that brings a seek nearer. */
    private void seekOn() {
        guests.setHeard(false);
        if (target <= run.steps()) {
            // If they are equal, the game has stopped in an unseen frame.
            startAgain();
        } else if (run.isOver()) {
            target = run.steps();
        } else {
            boolean last = run.steps() + 1 >= Math.min(target, recording.getFrameCount());
            play(last, last ? target == redrawn : run.steps() < furthest);
        }
    }

    private void startAgain() {
        redrawn = target == run.steps() ? target : 0;
        endRun();
        run = newRun();
        fault = null;
        pictureIsCurrent = true;
        if (target == 0) {
            guests.dropPicture();
        }
        onDirector.accept(run.director);
    }

    private void endRun() {
        repeating = true;
        try {
            run.end();
        } catch (CallbackException thrown) {
            // The recorded game was not ended here, so this is no fault of its.
        } finally {
            repeating = false;
        }
    }

    /** Plays the frames that are due, and shows the last of them. */
    private void playOn(double seconds, long deadline) {
        double usualDelta = recording.getDuration() / Math.max(1, recording.getFrameCount());
        secondsDue += seconds * speed;
        // A frame is played once half of it is due, so that the display's jitter does not drop and double frames.
        boolean more = secondsDue >= usualDelta / 2;
        while (more && !paused && !isAtEnd()) {
            boolean late = guests.nanoTime() - deadline >= 0;
            more = !late && secondsDue >= 1.5 * usualDelta && run.frame() + 1 < recording.getFrameCount();
            double before = run.seconds();
            target++;
            play(!more, false);
            secondsDue = late ? 0 : secondsDue - (run.seconds() - before);
        }
        paused |= isAtEnd();
    }

    private void play(boolean seen, boolean repeated) {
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

    private void faulted(Throwable thrown) {
        markFault(
                thrown instanceof CallbackException || thrown instanceof DivergenceException
                        ? String.valueOf(thrown.getMessage())
                        : "the game threw " + thrown);
        if (!repeating) {
            faultHandler.accept(thrown);
        }
    }

    private static void log(Throwable thrown) {
        System.getLogger(Timeline.class.getName()).log(System.Logger.Level.ERROR, "A fault in the replay", thrown);
    }

    private final class Tool implements FrameTool {
        /** The window keeps the recorded layout, with bars if need be. */
        @Override
        public boolean intercept(InputEvent event) {
            return event instanceof WindowEvent.Resized;
        }

        @Override
        public double adjustDelta(double seconds) {
            long deadline = guests.nanoTime() + WORK_NANOS;
            if (isSeeking()) {
                do {
                    seekOn();
                } while (isSeeking() && guests.nanoTime() - deadline < 0);
            } else if (!paused) {
                guests.setHeard(true);
                playOn(seconds, deadline);
            }
            guests.setHeard(!paused && !isSeeking());
            return seconds;
        }

        @Override
        public void drawOverlay(Canvas canvas, Rect visibleRegion) {
            guests.drawPicture(canvas, visibleRegion);
        }

        @Override
        public void close() {
            try {
                if (isAtEnd() && !run.isOver()) {
                    run.step();
                }
            } finally {
                endRun();
            }
        }

        @Override
        public String toString() {
            return "the timeline of " + recording.getName();
        }
    }
}
