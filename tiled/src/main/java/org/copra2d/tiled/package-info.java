/** Maps from the Tiled editor as nodes, starting with {@link org.copra2d.tiled.TileMap}, and boxes that move through them. */
@NullMarked
package org.copra2d.tiled;

import org.jspecify.annotations.NullMarked;
