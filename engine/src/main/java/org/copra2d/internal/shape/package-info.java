/** The geometry of lines and polygons, in arrays that are used again. Not part of the API. */
@NullMarked
package org.copra2d.internal.shape;

import org.jspecify.annotations.NullMarked;
