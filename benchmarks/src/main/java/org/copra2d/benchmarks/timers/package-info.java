/** One step among nodes that have a repeating timer each. */
@NullMarked
package org.copra2d.benchmarks.timers;

import org.jspecify.annotations.NullMarked;
