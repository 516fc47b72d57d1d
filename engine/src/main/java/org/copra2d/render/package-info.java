/** Textures, sprite frames, blend modes and the canvas that nodes draw on. */
@NullMarked
package org.copra2d.render;

import org.jspecify.annotations.NullMarked;
