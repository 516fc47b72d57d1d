package org.copra2d.testkit;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.copra2d.camera.World;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TextEvent;
import org.copra2d.math.Vec2;
import org.copra2d.replay.DivergenceException;
import org.copra2d.replay.Recording;
import org.copra2d.replay.RecordingException;
import org.copra2d.replay.Replay;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.scheduler.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * Plays one test's game: it tells the Director the time and the input. See {@link GameTest}.
 *
 * <p>Time passes only when it is advanced, at 60 Hz unless the test is {@link AtEveryRate}. Input takes none: it is
 * handled at once, in a frame of 0 s, so a test means the same at every rate.
 *
 * <p>Whatever runs a frame throws {@link AssertionError} if the Director has ended or the thread is interrupted, and
 * passes on what a callback throws. A negative or NaN time is refused with {@link IllegalArgumentException}.
 */
public final class GameDriver {
    private static final int USUAL_LEVELS = 8;

    final FrameRunner runner;

    private final Director director;
    private final @Nullable Pictures pictures;

    GameDriver(FrameRunner runner, @Nullable Pictures pictures) {
        this.runner = runner;
        this.director = runner.director;
        this.pictures = pictures;
    }

    /** Returns this test's Director. */
    public Director getDirector() {
        return director;
    }

    /**
     * Runs {@code scene} as the first one, and returns it once it has entered. No time passes.
     *
     * @throws IllegalStateException if there is a scene on the stack
     */
    public <S extends Scene> S start(S scene) {
        runner.takeOver();
        director.runWithScene(scene);
        runner.frame(0);
        return scene;
    }

    // Time

    /** Lets exactly this much time pass: the last frame is cut short if need be. 0 runs one frame of 0 s. */
    public void advance(double seconds) {
        long left = Ticks.of(seconds, "seconds");
        do {
            left -= runner.frameOfAtMost(left);
        } while (left > 0);
    }

    /**
     * Runs this many whole frames.
     *
     * @throws IllegalArgumentException if the count is negative
     */
    public void advanceFrames(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("count must be 0 or more, but is " + count);
        }
        for (int i = 0; i < count; i++) {
            runner.wholeFrame();
        }
    }

    /**
     * Runs frames until a condition holds, and returns the seconds that took. The condition is asked at once, and then
     * after each frame.
     *
     * @param what the condition in words, such as {@code "the boss comes"}, for the failure's message
     * @throws AssertionError if it does not hold after {@code withinSeconds}
     */
    public double advanceUntil(String what, double withinSeconds, BooleanSupplier condition) {
        requireNonNull(what, "what is null");
        requireNonNull(condition, "condition is null");
        long bound = Ticks.of(withinSeconds, "withinSeconds");
        long passed = 0;
        while (!condition.getAsBoolean()) {
            if (passed == bound || director.hasEnded()) {
                throw new AssertionError("Waited " + Ticks.toSeconds(passed) + " s until " + what + ", but "
                        + (director.hasEnded() ? "the game ended first" : "it did not happen"));
            }
            passed += runner.frameOfAtMost(bound - passed);
        }
        return Ticks.toSeconds(passed);
    }

    // Input

    /** Presses a key and lets it go. It is down for one frame, so an {@code update} that polls it sees it. */
    public void press(Key key) {
        hold(key);
        release(key);
    }

    /** Puts a key down, until it is {@linkplain #release released}. */
    public void hold(Key key) {
        send(new KeyEvent.Pressed(requireNonNull(key, "key is null")));
    }

    /** Lets a key go. */
    public void release(Key key) {
        send(new KeyEvent.Released(requireNonNull(key, "key is null")));
    }

    /** Types text, as one {@link TextEvent} for each code point. It presses no keys. */
    public void type(String text) {
        send(requireNonNull(text, "text is null")
                .codePoints()
                .mapToObj(point -> new TextEvent(Character.toString(point)))
                .toArray(InputEvent[]::new));
    }

    /**
     * Taps where the middle of a node is, however it and its ancestors are moved, turned and scaled, and in whichever
     * view shows it. As with a player's tap, a node above it may take the tap instead.
     *
     * @throws AssertionError if the node is not running in this game, is hidden, or has its middle off the screen
     */
    public void tap(Node node) {
        if (!requireNonNull(node, "node is null").isRunning() || node.getDirector() != director) {
            throw new AssertionError("Cannot tap " + node + ": it is not in this game's running scene");
        }
        for (Node above = node; above != null; above = above.getParent()) {
            if (!above.isVisible()) {
                throw new AssertionError("Cannot tap " + node + ": " + (above == node ? "it" : above) + " is hidden");
            }
        }
        Vec2 own = new Vec2(node.getWidth() / 2, node.getHeight() / 2);
        World world = World.of(node);
        Vec2 middle = world == null ? node.convertToWorldSpace(own) : world.findOnScreen(node, own);
        if (middle == null) {
            throw new AssertionError("Cannot tap " + node + ": no camera shows its middle");
        }
        if (!director.getVisibleRegion().contains(middle)) {
            throw new AssertionError("Cannot tap " + node + ": its middle is off the screen, at " + middle);
        }
        tap(middle);
    }

    /** Moves the mouse to a point of the world and clicks its left button, which also makes a touch. */
    public void tap(Vec2 point) {
        requireNonNull(point, "point is null");
        send(new MouseEvent.Moved(point), new MouseEvent.Pressed(MouseButton.LEFT, point));
        send(new MouseEvent.Released(MouseButton.LEFT, point));
    }

    /** Hands over any input, such as a gamepad's or the window's, in one frame. */
    public void send(InputEvent... events) {
        List<InputEvent> all = List.of(events);
        runner.takeOver();
        all.forEach(director.getInput()::inject);
        runner.frame(0);
    }

    // Recordings

    /**
     * Plays a recording to its end, with its own seed, deltas and input. The test can then look at the game, or play on.
     *
     * @param startGame gives the Director its first scene once the seed is set, and runs no frame
     * @throws AssertionError naming the frame, the node and the property, if the game does not go as it did; or if the
     *     recording has no frames
     * @throws RecordingException if the file cannot be played, or is of another size than this game
     * @throws IllegalStateException if a frame has already run
     */
    public void replay(Path file, Consumer<? super Director> startGame) {
        requireNonNull(startGame, "startGame is null");
        runner.takeOver();
        Recording recording = Recording.open(file);
        if (recording.getFrameCount() == 0) {
            throw new AssertionError("The recording " + file + " has no frames, so it would check nothing");
        }
        Replay replay = Replay.start(director, recording);
        runner.withoutFrames(() -> startGame.accept(director));
        try {
            while (replay.playFrame()) {
                FrameRunner.checkInterrupt();
            }
        } catch (DivergenceException diverged) {
            throw new AssertionError(diverged.getMessage(), diverged);
        }
    }

    // Pictures

    /** Like {@link #assertLooksLike(String, int, int)}, where no pixel may be more than 8 levels off. */
    public void assertLooksLike(String name) {
        assertLooksLike(name, USUAL_LEVELS, 0);
    }

    /**
     * Compares the last frame with a PNG file in {@code src/test/pictures}. On a mismatch it saves the frame and a
     * picture of the difference under {@code target/pictures}. With {@code copra.test.updatePictures=true} it stores the
     * frame instead, and passes.
     *
     * @param name such as {@code "menus/pause.png"}
     * @param levels by how much, from 0 to 254, a pixel's red, green and blue may each be off
     * @param pixels how many pixels may be further off than that
     * @throws AssertionError if the frame is different, or the file is missing or unreadable
     * @throws IllegalStateException unless the test is {@link WithPixels}, and has a frame to show
     */
    public void assertLooksLike(String name, int levels, int pixels) {
        requireNonNull(name, "name is null");
        if (levels < 0 || levels > 254) {
            throw new IllegalArgumentException("levels must be from 0 to 254, but is " + levels);
        }
        if (pixels < 0) {
            throw new IllegalArgumentException("pixels must be 0 or more, but is " + pixels);
        }
        if (pictures == null) {
            throw new IllegalStateException("a headless game has no pixels: mark the test @WithPixels");
        }
        if (director.hasEnded() || director.getTotalFrames() == 0) {
            throw new IllegalStateException(
                    "there is no frame to compare: " + (director.hasEnded() ? "the game has ended" : "none has run"));
        }
        pictures.check(name, levels, pixels, runner.rate());
    }
}
