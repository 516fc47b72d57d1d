package org.copra2d.examples;

import org.copra2d.desktop.Desktop;
import org.copra2d.examples.api.Example;
import org.copra2d.scene.Director;

/** Where an example's frames come from: from now, or from a recording. The launcher decides where they are shown. */
interface Play {
    Example example();

    /** Plays until the window is closed, prints the result, and tells whether all went well. */
    boolean inWindow(Desktop desktop);

    /** Runs the frames at once, prints the result, and tells whether all went well. The last frame stays drawn. */
    boolean withoutWindow(Director director);
}
