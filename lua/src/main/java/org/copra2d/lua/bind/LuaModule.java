package org.copra2d.lua.bind;

/** Classes and functions for scripts. Give one to {@code LuaScripts.install}. */
@FunctionalInterface
public interface LuaModule {
    /** Declares them. It is called once for each Lua state, so again when a watched script restarts. */
    void bind(Binder binder);
}
