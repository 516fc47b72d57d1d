/** Common calls, timed among few nodes and among many, to find those whose cost grows with the crowd. */
@NullMarked
package org.copra2d.benchmarks.cliffs;

import org.jspecify.annotations.NullMarked;
