package org.copra2d.examples.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.examples.api.Example;
import org.copra2d.lua.LuaScripts;
import org.copra2d.prefs.Preferences;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameTool;

/** A Lua script on the disk. Its folder is the game's: that is where its modules and its assets are looked for. */
public final class ScriptFile implements Example {
    private final Path file;
    private final Path folder;
    private final boolean watch;
    private final PrintStream out;
    private final Supplier<Preferences> preferences;

    /**
     * Makes a script that forgets its preferences.
     *
     * @param file an absolute path
     * @param watch whether it starts again when a file is saved, as long as a person plays it
     * @param out where {@code print} writes, in UTF-8
     */
    public ScriptFile(Path file, boolean watch, PrintStream out) {
        this(file, watch, out, Preferences::inMemory);
    }

    private ScriptFile(Path file, boolean watch, PrintStream out, Supplier<Preferences> preferences) {
        this.file = file;
        this.folder = requireNonNull(file.getParent(), "the script's path is not absolute");
        this.watch = watch;
        this.out = out;
        this.preferences = preferences;
    }

    /** Nearly every script is called main.lua, so its whole path tells its preferences from another's. */
    @Override
    public Example persistent() {
        String application =
                "Copra script " + Integer.toHexString(file.toString().hashCode());
        return new ScriptFile(file, watch, out, () -> Preferences.forApplication(application));
    }

    @Override
    public String name() {
        return String.valueOf(file.getFileName());
    }

    @Override
    public String summary() {
        return file.toString();
    }

    @Override
    public WindowConfig window() {
        return Config.isIn(folder)
                ? Config.read(this::open, name())
                : new WindowConfig(name(), Config.DEFAULT_WIDTH, Config.DEFAULT_HEIGHT);
    }

    @Override
    public Result start(Director director, boolean autoplay) {
        LuaScripts lua = open(director);
        lua.setOutput(line -> {
            out.writeBytes((line + System.lineSeparator()).getBytes(UTF_8));
            out.flush();
        });
        Result result = Globals.define(lua, preferences.get(), autoplay);
        if (autoplay) {
            lua.run(name());
        } else if (watch) {
            lua.watch(name());
        } else {
            lua.run(name());
            director.addTool(new EndWhenIdle(director), 0);
        }
        return result;
    }

    private LuaScripts open(Director director) {
        return LuaScripts.inFolder(director, folder);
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
