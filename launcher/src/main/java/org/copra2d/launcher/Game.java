package org.copra2d.launcher;

import java.util.List;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.scene.Director;

/** A program that the {@link Launcher} can start: in a window, offscreen or headless. */
public interface Game {
    /** How a run has gone. It may be asked after the Director has ended. */
    @FunctionalInterface
    interface Result {
        /** Returns one line, such as {@code "score 1200, wave 3"}, or an empty one for nothing to be printed. */
        String describe();

        /** Returns a line for each error that the game printed and went on after. With any, the run has failed. */
        default List<String> reportedErrors() {
            return List.of();
        }
    }

    /** Returns what messages and recordings call it. Among several games, this word picks it on the command line. */
    String name();

    /** Returns one line for {@code --help}, or an empty one. */
    default String summary() {
        return "";
    }

    /** Returns its window's title and size. */
    WindowConfig window();

    /**
     * Returns this game, but keeping its scores and settings in the user's folder. The launcher asks for that only
     * when a person plays in a window, so that tests, screenshots and replays neither read nor change them.
     */
    default Game persistent() {
        return this;
    }

    /**
     * Tells whether a fault in the shipped game leaves a recording, as one does under {@code ./run} and {@code mvn
     * exec:exec}. By default it does not.
     */
    default boolean recordsFaults() {
        return false;
    }

    /**
     * Gives the Director its first scene. All chance must come from {@code director.getRandom()}, so that the same seed
     * and frames give the same pixels, and a recording replays. A replay that goes back calls this again, with another
     * Director.
     *
     * @param autoplay whether it should play by itself, because no input will come. It should then never end the
     *     Director, so that there is always a frame to save.
     */
    Result start(Director director, boolean autoplay);
}
