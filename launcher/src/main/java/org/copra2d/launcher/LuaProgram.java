package org.copra2d.launcher;

import java.util.function.Supplier;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.file.Folder;
import org.copra2d.lua.LuaScripts;
import org.copra2d.scene.Director;

/** What differs between a plain script and a cocos2d-x project, as they start. */
interface LuaProgram {
    Folder folder();

    WindowConfig window();

    /** Makes the Lua state, and runs none of the game. */
    LuaScripts open(Director director);

    /** Gives scripts the launcher's globals, and returns where the line of their result comes from. */
    Supplier<String> defineGlobals(LuaScripts lua, Director director, boolean autoplay);

    /** Runs the first script. */
    void run(LuaScripts lua, Director director, boolean autoplay);
}
