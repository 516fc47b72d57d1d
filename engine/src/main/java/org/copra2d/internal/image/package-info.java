/** Checks of image files that need no native code. Not part of the API. */
@NullMarked
package org.copra2d.internal.image;

import org.jspecify.annotations.NullMarked;
