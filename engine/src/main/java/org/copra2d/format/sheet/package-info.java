/** Reads the files that describe sprite sheets. */
@NullMarked
package org.copra2d.format.sheet;

import org.jspecify.annotations.NullMarked;
