package org.copra2d.examples.api;

import org.copra2d.desktop.WindowConfig;
import org.copra2d.scene.Director;

/** A program that the launcher can start: in a window, offscreen or headless. */
public interface Example {
    /** How a run has gone. */
    @FunctionalInterface
    interface Result {
        /**
         * Returns one line, such as {@code "score 1200, wave 3"}, or an empty one for nothing to be printed. It may be
         * asked after the Director has ended.
         */
        String describe();
    }

    /** Returns the word that picks it on the command line. */
    String name();

    /** Returns one line for {@code --help}. */
    String summary();

    /** Returns its window's title and size. */
    WindowConfig window();

    /**
     * Returns this example, but keeping its scores and settings in the user's folder. The launcher asks for that only
     * when a person plays in a window, so that tests, screenshots and replays neither read nor change them.
     */
    default Example persistent() {
        return this;
    }

    /**
     * Gives the Director its first scene. All chance must come from {@code director.getRandom()}, so that the same seed
     * and frames give the same pixels, and a recording replays.
     *
     * @param autoplay whether it must play by itself, because no one is at the keyboard. It then never ends the
     *     Director, so that there is always a frame to save.
     */
    Result start(Director director, boolean autoplay);
}
