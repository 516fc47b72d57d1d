package org.copra2d.desktop;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.copra2d.scene.Director;
import org.jspecify.annotations.Nullable;

/**
 * A game that is played with no window, in frames of 1/60 s, as fast as they can run. The seed is 1 and loading in the
 * background takes no time, so that the same frames give the same picture each time.
 *
 * <pre>{@code
 * try (FixedRun run = FixedRun.offscreen(config)) {
 *     run.getDirector().runWithScene(new TitleScene());
 *     run.play(120);
 *     run.saveLastFrame(Path.of("title.png"));
 * }
 * }</pre>
 */
public final class FixedRun implements AutoCloseable {
    /** How many frames are played for someone who has not said. */
    public static final int DEFAULT_FRAMES = 300;

    /** The Director's seed, until another is set. */
    public static final long DEFAULT_SEED = 1;

    private final Director director;
    private final @Nullable Desktop desktop;

    private FixedRun(Director director, @Nullable Desktop desktop) {
        this.director = director;
        this.desktop = desktop;
        director.setSeed(DEFAULT_SEED);
        director.getAssets().setLoadingAtOnce(true);
    }

    /**
     * Starts a run that draws its frames.
     *
     * @throws DesktopUnavailableException if there is no OpenGL 3.3
     */
    public static FixedRun offscreen(WindowConfig config) {
        Desktop desktop = Desktop.openOffscreen(config);
        return new FixedRun(desktop.getDirector(), desktop);
    }

    /** Starts a run that needs no OpenGL, and has no frame to save. */
    public static FixedRun headless(WindowConfig config) {
        return new FixedRun(Director.headless(config.layout()), null);
    }

    /** Returns the Director, which has no scene at first. */
    public Director getDirector() {
        return director;
    }

    /** Plays this many more frames, or fewer if the game ends. What a frame throws is thrown on. */
    public void play(long frames) {
        for (long played = 0; played < frames && !director.hasEnded(); played++) {
            director.mainLoop(1 / 60.0);
        }
    }

    /**
     * Saves the last frame as a PNG.
     *
     * @throws IllegalStateException if the run is headless, has played no frame or has ended, or if {@link #mayReplace}
     *     says no. The message names the file and the cause
     * @throws UncheckedIOException naming the file and the cause, if it cannot be written
     */
    public void saveLastFrame(Path file) {
        if (desktop == null) {
            throw notSaved(file, "it was played headless");
        }
        if (director.hasEnded()) {
            throw notSaved(file, "the game ended after " + director.getTotalFrames() + " frames, before the last one");
        }
        if (director.getTotalFrames() == 0) {
            throw notSaved(file, "there was no frame to play");
        }
        if (!mayReplace(file)) {
            throw notSaved(file, "that file is there already, and is not a PNG");
        }
        desktop.saveScreenshot(file);
    }

    /**
     * Tells whether a screenshot may take this name: it never replaces a file that holds anything but a PNG.
     *
     * @throws UncheckedIOException if the file is there and cannot be read
     */
    public static boolean mayReplace(Path file) {
        if (!Files.isRegularFile(file)) {
            return true;
        }
        byte[] signature = {(byte) 0x89, 'P', 'N', 'G'};
        try (InputStream bytes = Files.newInputStream(file)) {
            byte[] start = bytes.readNBytes(signature.length);
            return start.length == 0 || Arrays.equals(start, signature);
        } catch (IOException failure) {
            throw new UncheckedIOException("Cannot tell what " + file + " holds: " + failure, failure);
        }
    }

    /** Ends the Director, if it has not ended, which cleans up its scenes. */
    @Override
    public void close() {
        if (!director.hasEnded()) {
            director.end();
            director.mainLoop();
        }
    }

    private static IllegalStateException notSaved(Path file, String reason) {
        return new IllegalStateException("the screenshot " + file + " was not saved: " + reason);
    }

    /** A run that the environment asks of a game, however it was packaged: its frames, and a file for the last. */
    public record Request(int frames, Optional<Path> screenshot) {
        private static final String FRAMES = "COPRA_FRAMES";
        private static final String SCREENSHOT = "COPRA_SCREENSHOT";

        /**
         * Reads {@code COPRA_FRAMES} and {@code COPRA_SCREENSHOT}. An empty variable counts as unset.
         *
         * @throws IllegalArgumentException naming the variable, if it has a bad value
         */
        public static Optional<Request> from(Map<String, String> environment) {
            String frames = environment.getOrDefault(FRAMES, "").strip();
            String screenshot = environment.getOrDefault(SCREENSHOT, "");
            if (frames.isEmpty() && screenshot.isEmpty()) {
                return Optional.empty();
            }
            return Optional.of(new Request(
                    frames.isEmpty() ? DEFAULT_FRAMES : parseFrames(frames),
                    screenshot.isEmpty() ? Optional.empty() : Optional.of(parseFile(screenshot))));
        }

        private static int parseFrames(String text) {
            int frames = text.matches("[0-9]{1,9}") ? Integer.parseInt(text) : 0;
            if (frames == 0) {
                throw new IllegalArgumentException(
                        FRAMES + " must be a whole number from 1 to 999999999, but is '" + text + "'");
            }
            return frames;
        }

        private static Path parseFile(String text) {
            Path file;
            try {
                file = Path.of(text);
            } catch (InvalidPathException bad) {
                throw new IllegalArgumentException(SCREENSHOT + " must be a file name, but is '" + text + "'", bad);
            }
            if (!mayReplace(file)) {
                throw new IllegalArgumentException(SCREENSHOT + " would overwrite " + text + ", which is not a PNG");
            }
            return file;
        }
    }
}
