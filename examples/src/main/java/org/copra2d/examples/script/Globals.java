package org.copra2d.examples.script;

import org.copra2d.examples.api.Example.Result;
import org.copra2d.lua.LuaScripts;
import org.copra2d.prefs.Preferences;

/** What the launcher gives a script: its preferences, {@code AUTOPLAY} and {@code setResult(text)}. */
final class Globals {
    private String result = "";

    private Globals() {}

    /** Returns what the script last gave to {@code setResult}. */
    static Result define(LuaScripts lua, Preferences preferences, boolean autoplay) {
        Globals globals = new Globals();
        lua.setPreferences(preferences);
        lua.set("AUTOPLAY", autoplay);
        lua.define("setResult", arguments -> {
            globals.result = arguments.isEmpty() ? "" : String.valueOf(arguments.get(0));
            return null;
        });
        return () -> globals.result;
    }
}
