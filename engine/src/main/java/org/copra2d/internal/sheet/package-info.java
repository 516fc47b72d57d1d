/** Reads the files that describe sprite sheets. */
@NullMarked
package org.copra2d.internal.sheet;

import org.jspecify.annotations.NullMarked;
