package org.copra2d.launcher;

import java.util.function.Supplier;
import org.copra2d.cocos.CocosProject;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.file.Folder;
import org.copra2d.file.Folder.Kind;
import org.copra2d.lua.LuaScripts;
import org.copra2d.math.Size;
import org.copra2d.scene.Director;
import org.jspecify.annotations.Nullable;

/** A cocos2d-x project. Its design starts as large as its window, and its scripts then set their own. */
record Project(Folder folder, CocosProject cocos, String name, Setup setup) implements LuaProgram {
    /** Tells a project's folder from a plain script's, which has a {@code main.lua} at its top. */
    static boolean isIn(Folder folder, @Nullable String entry) {
        return entry != null
                || folder.kind(Script.MAIN) != Kind.FILE
                || (folder.kind("src") == Kind.FOLDER && folder.kind("res") == Kind.FOLDER);
    }

    static Project in(Folder folder, String name, Setup setup) {
        String entry = setup.entry();
        return new Project(
                folder, entry == null ? CocosProject.open(folder) : CocosProject.open(folder, entry), name, setup);
    }

    @Override
    public WindowConfig window() {
        Setup.WindowSize chosen = setup.size();
        Size size = chosen == null ? cocos.getWindowSize() : new Size(chosen.width(), chosen.height());
        return new WindowConfig(cocos.getTitle(name), (int) size.width(), (int) size.height());
    }

    @Override
    public LuaScripts open(Director director) {
        return cocos.newScripts(director);
    }

    @Override
    public Supplier<String> defineGlobals(LuaScripts lua, Director director, boolean autoplay) {
        Long startTime = setup.startTime();
        if (startTime != null) {
            FrameClock.install(lua, director.getScheduler(), startTime);
        }
        return () -> "";
    }

    @Override
    public void run(LuaScripts lua, Director director, boolean autoplay) {
        if (setup.watch() && !autoplay) {
            lua.watch(cocos.getEntry());
        } else {
            lua.run(cocos.getEntry());
        }
    }
}
