/** Runs a cocos2d-x Lua project as it stands. */
module org.copra2d.cocos {
    requires static org.jspecify;
    requires com.google.gson;
    requires transitive org.copra2d.lua;
}
