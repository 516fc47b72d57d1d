/** Scenes shaped like games, each written for Copra and for scene2d. A step is a whole frame. */
@NullMarked
package org.copra2d.benchmarks.frames;

import org.jspecify.annotations.NullMarked;
