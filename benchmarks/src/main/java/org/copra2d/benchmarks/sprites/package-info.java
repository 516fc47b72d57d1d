/** The CPU's share of drawing many sprites, up to the hand-over of their vertices to the graphics API. */
@NullMarked
package org.copra2d.benchmarks.sprites;

import org.jspecify.annotations.NullMarked;
