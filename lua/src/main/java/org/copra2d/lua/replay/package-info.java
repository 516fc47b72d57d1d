/** What makes scripts take the same course in a replay as in its recording. Most of it is Lua, beside this package. */
@NullMarked
package org.copra2d.lua.replay;

import org.jspecify.annotations.NullMarked;
