package org.copra2d.cocos.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.copra2d.lua.LuaScripts;
import org.jspecify.annotations.Nullable;

/** What Copra and its framework give a project, as a Lua state shows it. The questions are answered in engine.lua. */
final class Engine {
    private final LuaScripts lua;
    private final Map<List<?>, @Nullable Object> answers = new HashMap<>();

    Engine(LuaScripts lua) {
        this.lua = lua;
        lua.install(binder -> binder.runScript(Engine.class, "engine.lua"));
        lua.call("copraCheck.loadFramework");
    }

    /** Returns Lua's message for source that it cannot compile, from the colon before the line on, or else null. */
    @Nullable
    String compile(byte[] source) {
        return (String) lua.call("copraCheck.compile", (Object) source);
    }

    boolean has(List<String> path) {
        return ask("has", path) != null;
    }

    /** Tells whether a path leads to a table whose names are all known, such as a class or a family of constants. */
    boolean isNamespace(List<String> path) {
        return ask("isNamespace", path) != null;
    }

    /** Returns the name of the class that a class inherits from, or null. */
    @Nullable
    String parentOf(String className) {
        return (String) ask("parentOf", className);
    }

    boolean hasMethod(String name) {
        return ask("hasMethod", name) != null;
    }

    boolean hasModule(String name) {
        return ask("hasModule", name) != null;
    }

    /** Returns what a dotted name is, if it exists only to say that it is not supported, or else null. */
    @Nullable
    String whyUnsupported(String name) {
        return (String) ask("whyUnsupported", name);
    }

    /** Like {@link #whyUnsupported}, for a module. */
    @Nullable
    String whyUnsupportedModule(String name) {
        return (String) ask("whyUnsupportedModule", name);
    }

    private @Nullable Object ask(String question, Object about) {
        List<?> key = List.of(question, about);
        if (!answers.containsKey(key)) {
            answers.put(key, lua.call("copraCheck." + question, about));
        }
        return answers.get(key);
    }
}
