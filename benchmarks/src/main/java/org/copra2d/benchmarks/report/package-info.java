/** The tables and the chart of the documentation, made from the results alone. */
@NullMarked
package org.copra2d.benchmarks.report;

import org.jspecify.annotations.NullMarked;
