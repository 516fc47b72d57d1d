/** Copra beside its peers, doing the same work in the same run. */
@NullMarked
package org.copra2d.benchmarks;

import org.jspecify.annotations.NullMarked;
