package org.copra2d.desktop;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.copra2d.render.Image;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.scheduler.TimeSource;

/**
 * A {@link Director} in a window or offscreen, and the loop that runs it.
 *
 * <pre>{@code
 * Desktop.run(new WindowConfig("Hello", 640, 480), director -> new HelloScene(director.getAssets()));
 * }</pre>
 *
 * <p>A desktop and its Director belong to the thread that opened them. Several can be open at once. All windows must
 * then be on one thread, which on macOS is the main one of a JVM started with {@code -XstartOnFirstThread}, and a
 * window must be opened before any offscreen surface that is to live beside it.
 */
public final class Desktop implements AutoCloseable {
    private final DesktopPlatform platform;
    private final Director director;

    private Desktop(DesktopPlatform platform) {
        this.platform = platform;
        director = new Director(platform);
        if (!platform.isOffscreen()) {
            director.addTool(platform.composition(), Integer.MAX_VALUE);
        }
    }

    /**
     * Opens a window, plays the scene that {@code firstScene} makes until the Director ends, and closes the window.
     *
     * <p>If the environment variable {@code COPRA_FRAMES} is set, it plays that many frames of 1/60 s offscreen instead,
     * with seed 1. {@code COPRA_SCREENSHOT} names a PNG file for the last of them; alone, it means 300 frames.
     *
     * <p>On macOS, in a JVM that was started without {@code -XstartOnFirstThread}, it runs the program again with that
     * option and exits with its status. What {@code main} does before this call is then done twice.
     *
     * @throws DesktopUnavailableException if there is no display or no OpenGL 3.3
     * @throws IllegalArgumentException if one of those variables has a bad value
     * @throws IllegalStateException if the game ends before the frame that was to be saved
     * @see #run()
     */
    public static void run(WindowConfig config, Function<? super Director, ? extends Scene> firstScene) {
        Objects.requireNonNull(firstScene, "firstScene");
        launch(config, director -> director.runWithScene(firstScene.apply(director)));
    }

    /**
     * Does all that {@link #run(WindowConfig, Function)} does, for a game that gives the Director its first scene
     * itself, as a Lua script does. {@code start} is called once, before the first frame.
     */
    public static void launch(WindowConfig config, Consumer<? super Director> start) {
        Objects.requireNonNull(config, "config");
        Objects.requireNonNull(start, "start");
        Optional<FixedRun.Request> request = FixedRun.Request.from(System.getenv());
        relaunchIfNeeded();
        if (request.isPresent()) {
            try (FixedRun run = FixedRun.offscreen(config)) {
                start.accept(run.getDirector());
                run.play(request.get().frames());
                request.get().screenshot().ifPresent(run::saveLastFrame);
            }
            return;
        }
        try (Desktop desktop = openWindow(config)) {
            start.accept(desktop.director);
            desktop.run();
        }
    }

    /**
     * On macOS, in a JVM that was started without {@code -XstartOnFirstThread}, runs the program again with that option
     * and exits with its status. Elsewhere it does nothing. A {@code main} that opens its own window calls this first.
     */
    public static void relaunchIfNeeded() {
        Launch.current().relaunchIfNeeded();
    }

    /**
     * Opens a window.
     *
     * @throws DesktopUnavailableException if there is no display or no OpenGL 3.3
     * @throws IllegalStateException if windows are open on another thread, or only offscreen surfaces are open
     */
    public static Desktop openWindow(WindowConfig config) {
        return new Desktop(DesktopPlatform.open(config, false, TimeSource.system()));
    }

    /**
     * Opens a surface that needs no display, whose window size is in pixels. Its only input is what is injected.
     *
     * @throws DesktopUnavailableException if there is no OpenGL 3.3
     * @throws IllegalStateException if windows are open on another thread
     */
    public static Desktop openOffscreen(WindowConfig config) {
        return openOffscreen(config, TimeSource.system());
    }

    static Desktop openOffscreen(WindowConfig config, TimeSource time) {
        return new Desktop(DesktopPlatform.open(config, true, time));
    }

    /**
     * Opens a window where that can be done, and an offscreen surface elsewhere.
     *
     * @throws DesktopUnavailableException if there is no OpenGL 3.3
     * @see #isOffscreen()
     */
    public static Desktop openWindowOrOffscreen(WindowConfig config) {
        try {
            return openWindow(config);
        } catch (DesktopUnavailableException noWindow) {
            return openOffscreen(config);
        }
    }

    /** Returns the Director. To step it by hand, call its {@code mainLoop} and leave {@link #run()} alone. */
    public Director getDirector() {
        return director;
    }

    /** Tells whether the frames go to an offscreen surface. */
    public boolean isOffscreen() {
        return platform.isOffscreen();
    }

    /**
     * Runs frames in real time until the Director ends. The close button, Ctrl-C, an interrupt of this thread and the
     * loss of the X server end it too, and so does an exception out of a frame, which is then thrown on. Either way the
     * scenes are cleaned up and the window is closed.
     *
     * <p>While animation is stopped, posted functions still run, input waits for the next frame, and the close button
     * ends the Director at once.
     */
    public void run() {
        if (director.hasEnded()) {
            return;
        }
        platform.checkUsable();
        try (ExitWatch exit = new ExitWatch();
                Desktop closing = this) {
            Runnable turn = () -> closing.turn(exit);
            while (!director.hasEnded()) {
                platform.pumpBetweenFrames(turn);
                turn.run();
            }
        }
    }

    private void turn(ExitWatch exit) {
        if (director.hasEnded()) {
            return;
        }
        boolean toldToEnd = exit.isExiting() || Thread.currentThread().isInterrupted() || platform.isDisplayGone();
        if (director.isAnimationStopped()) {
            // No callback runs now, so this is the only way left for anyone to start the animation again.
            director.getScheduler().runPosted();
        }
        boolean stopped = director.isAnimationStopped();
        if (toldToEnd || (stopped && platform.idle())) {
            director.end();
        }
        director.mainLoop();
        if (director.hasEnded()) {
            return;
        }
        if (stopped) {
            platform.pacing().afterIdleTurn();
        } else {
            platform.pacing().afterFrame();
        }
    }

    /**
     * Returns the last finished frame, at the size in pixels that it was drawn at and without the bars around it. Call
     * it between frames or from an update, a timer or an input listener.
     *
     * @throws IllegalStateException if no frame is finished, one is half drawn or the Director has ended
     */
    public Image readPixels() {
        platform.checkUsable();
        return platform.graphics().readPixels();
    }

    /**
     * Saves what {@link #readPixels} returns as a PNG. A file that is there already is replaced whole or not at all.
     *
     * @throws UncheckedIOException naming the file and the cause, if it cannot be written
     */
    public void saveScreenshot(Path file) {
        Png.save(readPixels(), Objects.requireNonNull(file, "file"));
    }

    /**
     * Ends the Director now, if it has not ended, which cleans up its scenes and closes the window. From inside a
     * frame, call the Director's {@code end} instead.
     */
    @Override
    public void close() {
        if (!director.hasEnded()) {
            platform.checkUsable();
            director.end();
            director.mainLoop();
        }
    }
}
