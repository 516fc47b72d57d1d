/** What Lua scripts cost. */
@NullMarked
package org.copra2d.benchmarks.scripts;

import org.jspecify.annotations.NullMarked;
