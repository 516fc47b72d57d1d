/** One emitter that is kept full, in Copra and in libGDX. */
@NullMarked
package org.copra2d.benchmarks.particles;

import org.jspecify.annotations.NullMarked;
