package org.copra2d.launcher;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.Function;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.file.Folder;
import org.copra2d.lua.LuaScripts;
import org.copra2d.platform.ResolutionPolicy;
import org.copra2d.scene.Director;
import org.jspecify.annotations.Nullable;

/**
 * Reads a game's settings from its {@code config.lua}. They are needed before the game starts, so the file runs
 * in a Lua state of its own, with a headless Director.
 */
final class Config {
    static final String FILE = "config.lua";
    private static final int DEFAULT_WIDTH = 960;
    private static final int DEFAULT_HEIGHT = 640;
    private static final String TITLE = "CC_WINDOW_TITLE";
    private static final String DESIGN = "CC_DESIGN_RESOLUTION";
    private static final String RECORD_FAULTS = "CC_RECORD_FAULTS";
    private static final int MAX_MEGABYTES = 16;

    private Config() {}

    static WindowConfig windowOf(Folder folder, String defaultTitle) {
        return mentions(folder, TITLE, DESIGN)
                ? read(folder, lua -> window(lua, defaultTitle))
                : new WindowConfig(defaultTitle, DEFAULT_WIDTH, DEFAULT_HEIGHT);
    }

    static boolean recordsFaults(Folder folder) {
        return mentions(folder, RECORD_FAULTS)
                && read(folder, lua -> {
                    Object value = lua.eval("return " + RECORD_FAULTS);
                    if (value != null && !(value instanceof Boolean)) {
                        throw new BadConfigException(RECORD_FAULTS + " must be true or false, but is '" + value + "'");
                    }
                    return Boolean.TRUE.equals(value);
                });
    }

    /** A {@code config.lua} that names no setting is some other module of the game, and may not run alone. */
    private static boolean mentions(Folder folder, String... settings) {
        if (folder.kind(FILE) != Folder.Kind.FILE) {
            return false;
        }
        try {
            return Arrays.stream(settings).anyMatch(folder.at(FILE).readLenientText(MAX_MEGABYTES)::contains);
        } catch (IOException failure) {
            throw new BadConfigException(String.valueOf(failure.getMessage()));
        }
    }

    private static <T> T read(Folder folder, Function<LuaScripts, T> setting) {
        Director director = Director.headless();
        try {
            LuaScripts lua = LuaScripts.inFolder(director, folder);
            lua.setOutput(line -> {});
            lua.run(FILE);
            return setting.apply(lua);
        } catch (IllegalArgumentException refused) {
            throw new BadConfigException(String.valueOf(refused.getMessage()));
        } finally {
            director.end();
            director.mainLoop();
        }
    }

    private static WindowConfig window(LuaScripts lua, String defaultTitle) {
        Object design = lua.eval("return type(" + DESIGN + ")");
        if (!"table".equals(design) && !"nil".equals(design)) {
            throw new BadConfigException(DESIGN + " must be a table, but is a " + design);
        }
        return new WindowConfig(
                        title(lua.eval("return " + TITLE), defaultTitle),
                        size(lua, "width", DEFAULT_WIDTH),
                        size(lua, "height", DEFAULT_HEIGHT))
                .withResolutionPolicy(policy(design(lua, "autoscale")));
    }

    private static @Nullable Object design(LuaScripts lua, String field) {
        return lua.eval("return (" + DESIGN + " or {})." + field);
    }

    private static String title(@Nullable Object value, String otherwise) {
        if (value != null && !(value instanceof String)) {
            throw new BadConfigException(TITLE + " must be a string, but is " + value);
        }
        return value == null ? otherwise : value.toString();
    }

    private static int size(LuaScripts lua, String field, int otherwise) {
        Object value = design(lua, field);
        if (value == null) {
            return otherwise;
        }
        if (value instanceof Number number && number.doubleValue() == number.intValue()) {
            return number.intValue();
        }
        throw new BadConfigException(DESIGN + "." + field + " must be a whole number, but is '" + value + "'");
    }

    private static ResolutionPolicy policy(@Nullable Object value) {
        if (value == null) {
            return ResolutionPolicy.SHOW_ALL;
        }
        ResolutionPolicy[] all = ResolutionPolicy.values();
        return Arrays.stream(all)
                .filter(policy -> policy.name().equals(value))
                .findFirst()
                .orElseThrow(() -> new BadConfigException(
                        DESIGN + ".autoscale must be one of " + Arrays.toString(all) + ", but is '" + value + "'"));
    }
}
