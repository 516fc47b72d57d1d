/** Lua 5.4 scripts, over the engine's public API. */
module org.copra2d.lua {
    requires static org.jspecify;
    requires party.iroiro.luajava;
    requires party.iroiro.luajava.lua54;
    requires transitive org.copra2d.engine;
    requires transitive org.copra2d.tiled;

    exports org.copra2d.lua;
    exports org.copra2d.lua.bind;
}
