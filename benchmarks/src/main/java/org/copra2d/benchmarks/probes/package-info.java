/** Measurements that are not the time of a step, and so do without JMH. */
@NullMarked
package org.copra2d.benchmarks.probes;

import org.jspecify.annotations.NullMarked;
