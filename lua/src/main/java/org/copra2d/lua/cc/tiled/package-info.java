/** Tile maps, and the boxes that move through them. */
@NullMarked
package org.copra2d.lua.cc.tiled;

import org.jspecify.annotations.NullMarked;
