package org.copra2d.lua.bind;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The Lua side of a Java object. It lasts while a script or Java can reach it, and a node refers to its own. What it
 * holds lasts as long as it does, and cycles are freed. Only the engine implements it.
 */
public interface LuaObject {
    /** Returns the Java object. */
    Object object();

    /** Tells whether a script's call {@linkplain LuaClass#adopt made} the object. */
    boolean isMadeByScript();

    /** Holds an {@linkplain Arguments#value() argument}, or anything that a body could return, until it is released. */
    LuaRef hold(Object value);

    /** Holds a value under a key, or none for null, and releases the one that was there. */
    void put(String key, @Nullable Object value);

    /** Returns what is held under a key, or null. */
    @Nullable
    LuaRef get(String key);

    /** Returns the one Java value of a type that goes with this object, which is made at first use. */
    <S> S state(Class<S> type, Supplier<? extends S> maker);
}
