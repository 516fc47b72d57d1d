/** Runs a cocos2d-x Lua project as it stands. */
module org.copra2d.cocos {
    requires static org.jspecify;
    requires com.google.gson;
    requires transitive org.copra2d.lua;

    exports org.copra2d.cocos;
    exports org.copra2d.cocos.check;

    // For their Lua files.
    opens org.copra2d.cocos to
            org.copra2d.lua;
    opens org.copra2d.cocos.check to
            org.copra2d.lua;
    opens org.copra2d.cocos.framework to
            org.copra2d.lua;
    opens org.copra2d.cocos.quick to
            org.copra2d.lua;
    opens org.copra2d.cocos.dialect to
            org.copra2d.lua;
}
