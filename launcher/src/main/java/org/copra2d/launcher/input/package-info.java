/** Plays a game with nobody at the keyboard: from the lines of a file, or at random. */
@NullMarked
package org.copra2d.launcher.input;

import org.jspecify.annotations.NullMarked;
