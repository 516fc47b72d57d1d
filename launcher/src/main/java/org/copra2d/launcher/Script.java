package org.copra2d.launcher;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.function.Function;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.jvm.Folders;
import org.copra2d.launcher.cli.UsageException;
import org.copra2d.lua.LuaScripts;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameTool;

/** A plain Lua script. Its folder is the game's: that is where its modules and its assets are looked for. */
record Script(Function<Director, LuaScripts> folder, boolean hasConfig, String file, String title, Setup setup)
        implements LuaProgram {
    static final String MAIN = "main.lua";

    Script {
        UsageException.refuseIf(
                setup.entry() != null, "--entry is for a cocos2d-x project, which '" + title + "' is not");
    }

    static Script onDisk(Path file, Setup setup) {
        Path folder = requireNonNull(file.getParent());
        String name = String.valueOf(file.getFileName());
        return new Script(
                director -> LuaScripts.inFolder(director, folder),
                Config.isIn(Folders.onDisk(folder)),
                name,
                name,
                setup);
    }

    static Script onClassPath(String folder, String title, Setup setup) {
        boolean hasConfig = Config.isIn(Folders.onClassPath(folder));
        return new Script(director -> LuaScripts.onClassPath(director, folder), hasConfig, MAIN, title, setup);
    }

    @Override
    public WindowConfig window() {
        return hasConfig
                ? Config.read(folder, title)
                : new WindowConfig(title, Config.DEFAULT_WIDTH, Config.DEFAULT_HEIGHT);
    }

    @Override
    public LuaScripts open(Director director) {
        return folder.apply(director);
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
