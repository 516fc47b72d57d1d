package org.copra2d.launcher;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.file.Folder;
import org.copra2d.launcher.cli.UsageException;
import org.copra2d.lua.LuaScripts;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameTool;

/** A plain Lua script. Its folder is the game's: that is where its modules and its assets are looked for. */
record Script(Folder folder, String file, String title, Setup setup) implements LuaProgram {
    static final String MAIN = "main.lua";

    Script {
        UsageException.refuseIf(
                setup.entry() != null, "--entry is for a cocos2d-x project, which '" + title + "' is not");
    }

    @Override
    public WindowConfig window() {
        return Config.windowOf(folder, title);
    }

    @Override
    public LuaScripts open(Director director) {
        return LuaScripts.inFolder(director, folder);
    }

    @Override
    public Supplier<String> defineGlobals(LuaScripts lua, Director director, boolean autoplay) {
        AtomicReference<String> result = new AtomicReference<>("");
        lua.set("AUTOPLAY", autoplay);
        lua.define("setResult", arguments -> {
            result.set(arguments.isEmpty() ? "" : String.valueOf(arguments.get(0)));
            return null;
        });
        return result::toString;
    }

    @Override
    public void run(LuaScripts lua, Director director, boolean autoplay) {
        if (autoplay) {
            lua.run(file);
        } else if (setup.watch()) {
            lua.watch(file);
        } else {
            lua.run(file);
            director.addTool(new EndWhenIdle(director), 0);
        }
    }

    /** Closes the window of a script that shows nothing and waits for nothing, such as one that only prints. */
    private record EndWhenIdle(Director director) implements FrameTool {
        @Override
        public void frameEnded(boolean played) {
            if (director.getRunningScene() == null
                    && director.getNotificationNode() == null
                    && director.getScheduler().getTimerCount() == 0) {
                director.end();
            }
        }
    }
}
