/** Runs Lua scripts on a Director. Start at {@link org.copra2d.lua.LuaScripts}. */
@NullMarked
package org.copra2d.lua;

import org.jspecify.annotations.NullMarked;
