package org.copra2d.launcher;

import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.FixedRun;

/** Where a game's frames come from: from now, or from a recording. The {@link Stage} decides where they are shown. */
interface Play {
    /** Plays until the window is closed, prints the result, and tells whether all went well. */
    boolean inWindow(Desktop desktop);

    /** Runs the frames at once, prints the result, and tells whether all went well. The last frame stays drawn. */
    boolean withoutWindow(FixedRun run);
}
