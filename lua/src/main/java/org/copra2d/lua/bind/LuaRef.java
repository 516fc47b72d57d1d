package org.copra2d.lua.bind;

import org.copra2d.scheduler.Selector;
import org.jspecify.annotations.Nullable;

/**
 * A Lua value, usually a callback, that a {@link LuaObject} holds. It crosses back to Lua as that value. As a
 * {@link Selector} it calls the function with {@code dt}. Only the engine implements it.
 */
public interface LuaRef extends Selector {
    /**
     * Calls the function, and tells whether its first result is true. Once the value has been released, or its holder
     * or the state is gone, it does nothing and returns false. An error in the function is thrown.
     */
    boolean callWith(@Nullable Object... arguments);

    /** Tells whether this is the very function or table of an {@linkplain Arguments#value() argument}. */
    boolean is(Object token);

    /** Has {@code toString} give the function's file and line, for the inspector and for errors, and returns this. */
    LuaRef named();

    /** Sets how to stop whatever uses the value, for {@link #cancel} and for when the state closes, and returns this. */
    LuaRef undoneBy(Runnable action);

    /** Lets go of the value. Twice is harmless. */
    void release();

    /** Lets go of the value, and stops whatever uses it. */
    void cancel();
}
