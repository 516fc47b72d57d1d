package org.copra2d.lua.cc.action;

import java.util.Map;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.LuaRef;

/** The functions that a script hands over to save or restore timers. It is good only during that call. */
final class NamedFunctions {
    private final Map<String, Object> byName;

    /** Takes the next argument, which may be left out. */
    NamedFunctions(Arguments in) {
        byName = in.has() ? in.functions() : Map.of();
    }

    String nameOf(LuaRef function) {
        for (Map.Entry<String, Object> entry : byName.entrySet()) {
            if (function.is(entry.getValue())) {
                return entry.getKey();
            }
        }
        throw new IllegalArgumentException("cannot save the timers: the function at " + function
                + " has no name; put that very function in the table, as in { fire = fire }");
    }

    /** Returns a token to hold. */
    Object named(String name) {
        Object function = byName.get(name);
        if (function == null) {
            throw new IllegalArgumentException("cannot restore the timers: one of them calls " + name
                    + ", which is not among the given functions " + byName.keySet());
        }
        return function;
    }
}
