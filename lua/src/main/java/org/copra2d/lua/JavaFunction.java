package org.copra2d.lua;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function that Java gives to scripts. See {@link LuaScripts#define}. */
@FunctionalInterface
public interface JavaFunction {
    /** Returns one value for the script, or null for nil. What it throws becomes a Lua error. */
    @Nullable
    Object call(List<@Nullable Object> arguments);
}
