package org.copra2d.replay;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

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
 * game again and plays up to the frame, unseen and unheard. The window's frames do this work, a little in each, so it stays
 * responsive. At frame 0 the game has not been started.
 *
 * <p>What the game throws pauses the timeline, and so does a divergence. It lasts until the window's Director ends, and
 * belongs to its thread.
 */
public final class Timeline {
    private static final long MIN_WORK_NANOS = 50_000_000;
    private static final long MAX_WORK_NANOS = 200_000_000;
    private static final int MAX_MARKS = 100;

    /** What went wrong in a frame, in one line. A fault in the game's start-up has frame 0. */
    public record Fault(long frame, String summary) {}

    private final Director window;
    private final Recording recording;
    private final Guests guests;
    private final Seeker seeker;
    private final SortedSet<Long> faultyFrames = new TreeSet<>();
    private Consumer<Director> onDirector = director -> {};
    private Consumer<? super Throwable> faultHandler = Timeline::log;
    private @Nullable Fault fault;

    private double speed = 1;
    private double secondsDue;
    private boolean paused;

    private Timeline(Director window, Recording recording, Consumer<? super Director> start) {
        this.window = window;
        this.recording = recording;
        guests = new Guests(window);
        seeker = new Seeker(guests, recording, start, this::faulted, this::restarted);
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
        seeker.aimAt(frame);
        secondsDue = 0;
    }

    /** Pauses, and sets out for the next frame. After the last, a step ends the game as the recorded one ended. */
    public void step() {
        setPaused(true);
        seeker.aimAt(Math.min(seeker.target() + 1, recording.getFrameCount() + 1));
    }

    /** Pauses, and sets out for the frame before. */
    public void stepBack() {
        setPaused(true);
        seeker.aimAt(Math.max(0, seeker.target() - 1));
    }

    /** Does all that is left of a seek or a step now, for a program that does not run the window's frames. */
    public void finishSeek() {
        checkThread();
        while (isSeeking()) {
            seeker.seekOn();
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
        return seeker.run().frame();
    }

    /** Returns the recorded seconds up to the end of that frame. */
    public double getTime() {
        return seeker.run().seconds();
    }

    /** Returns the frame that it has set out for, which is the one that it has reached unless it is seeking. */
    public long getTarget() {
        return isSeeking() ? Math.min(seeker.target(), recording.getFrameCount()) : getFrame();
    }

    /** Tells whether a seek or a step has work left. */
    public boolean isSeeking() {
        return seeker.isSeeking();
    }

    /** Tells whether there is no further frame: the last has been played, or the game cannot go on. */
    public boolean isAtEnd() {
        return seeker.run().isAtEnd();
    }

    /** Tells whether a seek is passing through frames that were played before, so that the game need print nothing. */
    public boolean isRepeating() {
        return seeker.isRepeating();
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
     * It is not called while the game {@linkplain #isRepeating repeats} itself. At first, they are logged.
     */
    public void setFaultHandler(Consumer<? super Throwable> handler) {
        checkThread();
        faultHandler = requireNonNull(handler, "handler is null");
    }

    /** Marks this frame and pauses, for an error that the game has caught and gone on after. */
    public void markFault(String summary) {
        checkThread();
        fault = new Fault(getFrame(), summary.lines().findFirst().orElse(""));
        if (faultyFrames.size() < MAX_MARKS) {
            faultyFrames.add(getFrame());
        }
        paused |= !isRepeating();
    }

    /** Returns the game's Director, which is another after each going back. */
    public Director getDirector() {
        return seeker.run().director;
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

    private void restarted() {
        fault = null;
        onDirector.accept(getDirector());
    }

    /** Plays the frames that are due, and shows the last of them. */
    private void playOn(double seconds, long deadline) {
        double usualDelta = recording.getDuration() / Math.max(1, recording.getFrameCount());
        secondsDue += seconds * speed;
        // A frame is played once half of it is due, so that the display's jitter does not drop and double frames.
        boolean more = secondsDue >= usualDelta / 2;
        while (more && !paused && !isAtEnd()) {
            boolean late = guests.nanoTime() - deadline >= 0;
            more = !late && secondsDue >= 1.5 * usualDelta && getFrame() + 1 < recording.getFrameCount();
            double before = getTime();
            seeker.playOn(!more);
            secondsDue = late ? 0 : secondsDue - (getTime() - before);
        }
        paused |= isAtEnd();
    }

    private void faulted(Throwable thrown) {
        markFault(summaryOf(thrown));
        if (!isRepeating()) {
            faultHandler.accept(thrown);
        }
    }

    /** Puts first what tells most, since a narrow window shows only the start. */
    private String summaryOf(Throwable thrown) {
        Throwable cause = thrown.getCause();
        if (thrown instanceof CallbackException && cause != null) {
            return summaryOf(cause);
        }
        String message = requireNonNullElse(thrown.getMessage(), "");
        return thrown instanceof DivergenceException
                ? message.replace(recording.getName() + ": ", "").replaceAll("\\s*\\R\\s*", " ")
                : thrown.getClass().getSimpleName() + (message.isEmpty() ? "" : ": " + message);
    }

    private static void log(Throwable thrown) {
        System.getLogger(Timeline.class.getName()).log(System.Logger.Level.ERROR, "A fault in the replay", thrown);
    }

    private final class Tool implements FrameTool {
        private long workEnded = guests.nanoTime();

        /** The window keeps the recorded layout, with bars if need be. */
        @Override
        public boolean intercept(InputEvent event) {
            return event instanceof WindowEvent.Resized;
        }

        @Override
        public double adjustDelta(double seconds) {
            // Where the window is slow to draw, a seek still gets most of the time.
            long now = guests.nanoTime();
            long deadline = now + Math.max(MIN_WORK_NANOS, Math.min(4 * (now - workEnded), MAX_WORK_NANOS));
            if (isSeeking()) {
                do {
                    seeker.seekOn();
                } while (isSeeking() && guests.nanoTime() - deadline < 0);
            } else if (!paused) {
                guests.setHeard(true);
                playOn(seconds, deadline);
            }
            guests.setHeard(!paused && !isSeeking());
            workEnded = guests.nanoTime();
            return seconds;
        }

        @Override
        public void drawOverlay(Canvas canvas, Rect visibleRegion) {
            guests.drawPicture(canvas, visibleRegion);
        }

        @Override
        public void close() {
            seeker.close();
        }

        @Override
        public String toString() {
            return "the timeline of " + recording.getName();
        }
    }
}
