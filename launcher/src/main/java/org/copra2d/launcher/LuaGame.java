package org.copra2d.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.function.Function;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.jvm.Folders;
import org.copra2d.launcher.cli.Flags;
import org.copra2d.launcher.cli.UsageException;
import org.copra2d.lua.LuaScripts;
import org.copra2d.prefs.Preferences;
import org.copra2d.scene.Director;

/**
 * A game that is all in one folder of Lua: a {@code main.lua} with its modules and assets, or a cocos2d-x project. Its
 * scripts get the global {@code AUTOPLAY} and the function {@code setResult}. It is immutable.
 */
public final class LuaGame implements Game {
    /** What it is called: on the command line, in {@code --help}, and in the user's folder. */
    private record Names(String name, String summary, String application) {}

    private final Names names;
    private final Function<Setup, LuaProgram> program;
    private final Setup setup;
    private final PrintStream out;
    private final boolean persistent;

    private LuaGame(Names names, Function<Setup, LuaProgram> program) {
        this(names, program, Setup.NONE, System.out, false);
    }

    private LuaGame(
            Names names, Function<Setup, LuaProgram> program, Setup setup, PrintStream out, boolean persistent) {
        this.names = names;
        this.program = program;
        this.setup = setup;
        this.out = out;
        this.persistent = persistent;
    }

    /**
     * Describes the game in a folder of the class path. If that has no {@code main.lua} at its top, it is a project.
     *
     * @param folder such as {@code "game"}, for {@code src/main/resources/game}
     * @param name the game's name, under which its saved data is kept; see {@link Preferences#forApplication}
     * @throws IllegalArgumentException if saved data cannot be kept under that name
     */
    public static LuaGame onClassPath(String folder, String name) {
        requireNonNull(folder, "folder is null");
        // Refuses a bad name at once, and not only when a player first opens a window.
        Folders.forApplication(name);
        return new LuaGame(new Names(name, "", name), setup -> Script.onClassPath(folder, name, setup));
    }

    /** Takes the script's real path. */
    static LuaGame script(Path file) {
        return new LuaGame(namesOf(file, "Copra script "), setup -> Script.onDisk(file, setup));
    }

    /** Takes the folder's real path. */
    static LuaGame project(Path folder) {
        throw new UsageException("projects cannot be run yet: " + folder);
    }

    /** Returns a copy with this word and this line in a list of examples. Its saved data stays where it is. */
    public LuaGame listedAs(String name, String summary) {
        Names listed = new Names(
                requireNonNull(name, "name is null"), requireNonNull(summary, "summary is null"), names.application());
        return new LuaGame(listed, program, setup, out, persistent);
    }

    /** Returns a copy that starts as the flags say, and prints to {@code output} in UTF-8. */
    LuaGame setUp(Setup flags, PrintStream output) {
        return new LuaGame(names, program, flags, output, persistent);
    }

    @Override
    public Game persistent() {
        return new LuaGame(names, program, setup, out, true);
    }

    @Override
    public String name() {
        return names.name();
    }

    @Override
    public String summary() {
        return names.summary();
    }

    @Override
    public WindowConfig window() {
        return program.apply(setup).window();
    }

    @Override
    public Result start(Director director, boolean autoplay) {
        LuaProgram scripts = program.apply(setup);
        LuaScripts lua = scripts.open(director);
        lua.setOutput(line -> {
            out.writeBytes((line + System.lineSeparator()).getBytes(UTF_8));
            out.flush();
        });
        lua.setPreferences(persistent ? Preferences.forApplication(names.application()) : Preferences.inMemory());
        lua.set("AUTOPLAY", autoplay);
        LuaResult result = new LuaResult();
        lua.define("setResult", arguments -> {
            result.text = arguments.isEmpty() ? "" : String.valueOf(arguments.get(0));
            return null;
        });
        for (Path file : setup.with()) {
            try {
                lua.set("WITH", java.util.List.of(Flags.locate(file).readText(16), "@" + file.getFileName()));
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            lua.eval("local with = WITH WITH = nil assert(load(with[1], with[2]))()");
        }
        scripts.run(lua, director, autoplay);
        return result;
    }

    /** Nearly every script is called main.lua, so its whole path tells its saved data from another's. */
    private static Names namesOf(Path path, String kind) {
        return new Names(
                String.valueOf(path.getFileName()),
                path.toString(),
                kind + Integer.toHexString(path.toString().hashCode()));
    }

    private static final class LuaResult implements Result {
        private String text = "";

        @Override
        public String describe() {
            return text;
        }
    }
}
