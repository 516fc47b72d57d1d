package org.copra2d.launcher;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.file.Folder;
import org.copra2d.file.WritableFolder;
import org.copra2d.jvm.Folders;
import org.copra2d.launcher.cli.Console;
import org.copra2d.launcher.cli.Flags;
import org.copra2d.launcher.cli.UsageException;
import org.copra2d.lua.LuaScripts;
import org.copra2d.prefs.Preferences;
import org.copra2d.scene.Director;

/**
 * A game that is all in one folder of Lua: a {@code main.lua} with its modules and assets, or a cocos2d-x project. It is
 * immutable.
 */
public final class LuaGame implements Game {
    private static final int MAX_SCRIPT_MEGABYTES = 16;

    /** What it is called: on the command line, in {@code --help}, and in the user's folder. */
    private record Names(String name, String summary, String application) {}

    private final Names names;
    private final Function<Setup, LuaProgram> program;
    private final Setup setup;
    private final Console console;
    private final boolean persistent;

    private LuaGame(Names names, Function<Setup, LuaProgram> program) {
        this(names, program, Setup.NONE, new Console(names.name(), System.out, System.err), false);
    }

    private LuaGame(
            Names names, Function<Setup, LuaProgram> program, Setup setup, Console console, boolean persistent) {
        this.names = names;
        this.program = program;
        this.setup = setup;
        this.console = console;
        this.persistent = persistent;
    }

    /**
     * Describes the game in a folder of the class path. It is a project if it has {@code src} and {@code res}, or
     * no {@code main.lua} at its top.
     *
     * @param folder such as {@code "game"}, for {@code src/main/resources/game}
     * @param name the game's name, under which its saved data is kept; see {@link Preferences#forApplication}
     * @throws IllegalArgumentException if saved data cannot be kept under that name
     */
    public static LuaGame onClassPath(String folder, String name) {
        Folder files = Folders.onClassPath(folder);
        // Refuses a bad name at once, and not only when a player first opens a window.
        Folders.forApplication(name);
        return new LuaGame(
                new Names(name, "", name),
                setup -> Project.isIn(files, setup.entry())
                        ? Project.in(files, name, setup)
                        : new Script(files, Script.MAIN, name, setup));
    }

    /** Takes the script's real path. */
    static LuaGame script(Path file) {
        Names names = namesOf(file, "Copra script ");
        Folder folder = Folders.onDisk(requireNonNull(file.getParent()));
        return new LuaGame(names, setup -> new Script(folder, names.name(), names.name(), setup));
    }

    /** Takes the folder's real path. */
    static LuaGame project(Path folder) {
        Names names = namesOf(folder, "Copra project ");
        return new LuaGame(names, setup -> Project.in(Folders.onDisk(folder), names.name(), setup));
    }

    /** Returns a copy with this word and this line in a list of examples. Its saved data stays where it is. */
    public LuaGame listedAs(String name, String summary) {
        Names listed = new Names(
                requireNonNull(name, "name is null"), requireNonNull(summary, "summary is null"), names.application());
        return new LuaGame(listed, program, setup, console, persistent);
    }

    /** Returns a copy that starts as the flags say, and prints to {@code output}. */
    LuaGame setUp(Setup flags, Console output) {
        return new LuaGame(names, program, flags, output, persistent);
    }

    /** Returns a copy that prints nothing for as long as {@code muted} says. */
    LuaGame mutedWhile(BooleanSupplier muted) {
        return setUp(setup, console.mutedWhile(muted));
    }

    @Override
    public Game persistent() {
        return new LuaGame(names, program, setup, console, true);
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
        return program().window();
    }

    /** Tells whether {@code config.lua}, at the top of the game's folder, sets {@code CC_RECORD_FAULTS = true}. */
    @Override
    public boolean recordsFaults() {
        return Config.recordsFaults(program().folder());
    }

    @Override
    public Result start(Director director, boolean autoplay) {
        LuaProgram scripts = program();
        LuaScripts lua = scripts.open(director);
        WritableFolder saved = persistent ? Folders.forApplication(names.application()) : WritableFolder.inMemory();
        lua.setWritableFolder(saved);
        lua.setOutput(console::print);
        lua.setWarnings(console::warn);
        Supplier<String> outcome = scripts.defineGlobals(lua, director, autoplay);
        setup.with().forEach(file -> lua.preload(String.valueOf(file.getFileName()), read(file)));
        scripts.run(lua, director, autoplay);
        return new LuaResult(lua, outcome);
    }

    LuaProgram program() {
        return program.apply(setup);
    }

    private static byte[] read(Path script) {
        try {
            return Flags.locate(script).read(MAX_SCRIPT_MEGABYTES);
        } catch (IOException failure) {
            throw new UsageException("--with " + script + ": " + failure.getMessage());
        }
    }

    /** Nearly every script is called main.lua, so its whole path tells its saved data from another's. */
    private static Names namesOf(Path path, String kind) {
        return new Names(
                String.valueOf(path.getFileName()),
                path.toString(),
                kind + Integer.toHexString(path.toString().hashCode()));
    }

    private record LuaResult(LuaScripts lua, Supplier<String> outcome) implements Result {
        @Override
        public String describe() {
            return outcome.get();
        }

        @Override
        public List<String> reportedErrors() {
            return lua.getReportedErrors();
        }
    }
}
