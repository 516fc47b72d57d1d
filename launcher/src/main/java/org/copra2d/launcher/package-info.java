/** Starts a game from the command line: in a window or with none, live or from a recording. */
@NullMarked
package org.copra2d.launcher;

import org.jspecify.annotations.NullMarked;
