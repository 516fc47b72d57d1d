/** What each engine draws on in place of a window. */
@NullMarked
package org.copra2d.benchmarks.screen;

import org.jspecify.annotations.NullMarked;
