/** A world that is larger than the screen, the cameras that show it, and parallax layers. */
@NullMarked
package org.copra2d.camera;

import org.jspecify.annotations.NullMarked;
