/** Tiled's XML and JSON as one kind of tree, and the encodings of its tile layers. */
@NullMarked
package org.copra2d.tiled.internal.syntax;

import org.jspecify.annotations.NullMarked;
