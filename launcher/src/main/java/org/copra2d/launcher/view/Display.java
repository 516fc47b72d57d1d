package org.copra2d.launcher.view;

import java.util.List;
import org.copra2d.scene.Scene;

/** A file that is loaded, and ready to be shown. */
interface Display {
    /** Returns the names of its textures, over which no picture may be saved. */
    List<String> textures();

    /** Makes the scene that shows it. */
    Scene scene(String title, Runnable quit);
}
