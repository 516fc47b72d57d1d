/** What every benchmark is made of. */
@NullMarked
package org.copra2d.benchmarks.work;

import org.jspecify.annotations.NullMarked;
