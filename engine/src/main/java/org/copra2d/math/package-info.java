/** Points, rectangles, colours and transforms. y points up. */
@NullMarked
package org.copra2d.math;

import org.jspecify.annotations.NullMarked;
