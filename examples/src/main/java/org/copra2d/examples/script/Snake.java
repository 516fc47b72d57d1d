package org.copra2d.examples.script;

import java.util.function.Supplier;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.examples.api.Example;
import org.copra2d.lua.LuaScripts;
import org.copra2d.prefs.Preferences;
import org.copra2d.scene.Director;

/** Starts Noodle, all of which is in the resources' folder {@code snake}. */
public final class Snake implements Example {
    private final Supplier<Preferences> preferences;

    /** Makes a snake that forgets its best score and its settings. */
    public Snake() {
        this(Preferences::inMemory);
    }

    private Snake(Supplier<Preferences> preferences) {
        this.preferences = preferences;
    }

    @Override
    public Example persistent() {
        return new Snake(() -> Preferences.forApplication("Copra Noodle"));
    }

    @Override
    public String name() {
        return "snake";
    }

    @Override
    public String summary() {
        return "Noodle, a snake game written in Lua: arrows or swipes to turn, P to pause";
    }

    @Override
    public WindowConfig window() {
        return Config.read(Snake::folder, name());
    }

    @Override
    public Result start(Director director, boolean autoplay) {
        LuaScripts lua = folder(director);
        Result result = Globals.define(lua, preferences.get(), autoplay);
        lua.run("main.lua");
        return result;
    }

    private static LuaScripts folder(Director director) {
        return LuaScripts.onClassPath(director, "snake");
    }
}
