/** What runs in every step: updates and actions. */
@NullMarked
package org.copra2d.benchmarks.step;

import org.jspecify.annotations.NullMarked;
