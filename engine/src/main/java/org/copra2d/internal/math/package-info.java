/** Arithmetic and checks of numbers that several packages share. */
@NullMarked
package org.copra2d.internal.math;

import org.jspecify.annotations.NullMarked;
