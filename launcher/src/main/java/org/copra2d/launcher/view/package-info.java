/** The tool behind {@code ./run view}, which shows or lists a map, particles, a sprite sheet or a font. */
@NullMarked
package org.copra2d.launcher.view;

import org.jspecify.annotations.NullMarked;
