/** The figures of a run, and the file that keeps them. */
@NullMarked
package org.copra2d.benchmarks.results;

import org.jspecify.annotations.NullMarked;
