package org.copra2d.desktop;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.copra2d.scene.Director;

/**
 * A game played offscreen for some frames, as the environment can ask of any game, packaged or not. The seed and the
 * deltas are fixed and loading takes no time, so that it gives the same picture each time.
 */
record Rehearsal(int frames, Optional<Path> screenshot) {
    private static final String FRAMES = "COPRA_FRAMES";
    private static final String SCREENSHOT = "COPRA_SCREENSHOT";
    private static final int DEFAULT_FRAMES = 300;

    /** Returns what the environment asks for, if anything. An empty variable counts as unset. */
    static Optional<Rehearsal> askedFor(Map<String, String> environment) {
        String frames = environment.getOrDefault(FRAMES, "").strip();
        String screenshot = environment.getOrDefault(SCREENSHOT, "");
        if (frames.isEmpty() && screenshot.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Rehearsal(
                frames.isEmpty() ? DEFAULT_FRAMES : parseFrames(frames),
                screenshot.isEmpty() ? Optional.empty() : Optional.of(parseFile(screenshot))));
    }

    void play(WindowConfig config, Consumer<? super Director> start) {
        try (Desktop desktop = Desktop.openOffscreen(config)) {
            Director director = desktop.getDirector();
            director.setSeed(1);
            director.getAssets().setLoadingAtOnce(true);
            start.accept(director);
            for (int played = 0; played < frames; played++) {
                director.mainLoop(1 / 60.0);
                if (director.hasEnded()) {
                    checkNoScreenshotIsOwed(played);
                    return;
                }
            }
            screenshot.ifPresent(desktop::saveScreenshot);
        }
    }

    private void checkNoScreenshotIsOwed(int played) {
        if (screenshot.isPresent()) {
            throw new IllegalStateException("The game ended after " + played + " of " + frames + " frames, so "
                    + screenshot.get() + " was not saved: lower " + FRAMES);
        }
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
        try {
            return Path.of(text);
        } catch (InvalidPathException bad) {
            throw new IllegalArgumentException(SCREENSHOT + " must be a file name, but is '" + text + "'", bad);
        }
    }
}
