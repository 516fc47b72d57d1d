/** The launcher that {@code ./run} starts, and the list of examples. */
@NullMarked
package org.copra2d.examples;

import org.jspecify.annotations.NullMarked;
