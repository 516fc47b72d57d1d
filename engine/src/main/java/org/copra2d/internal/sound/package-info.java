/** Checks and measures sound files, with no need of a sound device. */
@NullMarked
package org.copra2d.internal.sound;

import org.jspecify.annotations.NullMarked;
