/** Where a map's cells lie, and what they hold. */
@NullMarked
package org.copra2d.tiled.internal.grid;

import org.jspecify.annotations.NullMarked;
