/** Cancelling and scheduling among many live timers. */
@NullMarked
package org.copra2d.benchmarks.churn;

import org.jspecify.annotations.NullMarked;
