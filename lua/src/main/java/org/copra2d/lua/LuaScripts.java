package org.copra2d.lua;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.copra2d.file.Folder;
import org.copra2d.file.WritableFolder;
import org.copra2d.jvm.Folders;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.prefs.Preferences;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameTool;
import org.jspecify.annotations.Nullable;

/**
 * One Director's Lua state, with the folder that its scripts and their assets come from. It is closed when the Director
 * ends. Use it on the Director's thread; any number of Directors can each have one.
 *
 * <p>Values cross as null, {@code Boolean}, {@code Long}, {@code Double}, {@code String} and {@code Node}. A table is
 * copied to a {@code List} if its keys are 1 to n, and otherwise to a {@code Map}. Java may also give any other boxed
 * primitive number, a {@code byte[]}, a {@code Collection}, a {@code Vec2}, {@code Size}, {@code Rect} or
 * {@code Color}, a {@code Texture} or {@code SpriteFrame}, and a {@link JavaFunction}. Anything else, either way, is
 * refused with {@link IllegalArgumentException}.
 *
 * <p>An error in code that Java calls is thrown as a {@link LuaException}. One in a callback is reported as any
 * callback's is, as the cause of a {@link org.copra2d.scheduler.CallbackException}. Once this is closed, the methods
 * that would run Lua throw {@link IllegalStateException}.
 */
public final class LuaScripts implements AutoCloseable {
    private static final long LEAST_INSTRUCTIONS = 10_000;
    private static final long LEAST_MEMORY = 4 << 20;
    private static final long INSTRUCTIONS_PER_SECOND = 2_500_000;

    final Settings settings = new Settings();

    private final Director director;
    private final Folder folder;
    private final Tool tool = new Tool();
    private final Map<String, @Nullable Object> globals = new LinkedHashMap<>();
    private final List<Object[]> preloaded = new ArrayList<>();
    private @Nullable Session session;
    private @Nullable Watcher watcher;
    private boolean closed;

    private LuaScripts(Director director, Folder folder) {
        this.director = requireNonNull(director, "director is null");
        this.folder = folder;
        if (director.hasEnded()) {
            throw new IllegalStateException("the Director has ended");
        }
        // Ahead of a tool that skips frames, which would keep the time from this one.
        director.addTool(tool, Integer.MIN_VALUE);
    }

    /**
     * Makes the state for scripts in a folder on disk.
     *
     * @throws IllegalArgumentException if there is no such folder
     */
    public static LuaScripts inFolder(Director director, Path folder) {
        return new LuaScripts(director, Folders.onDisk(folder));
    }

    /**
     * Makes the state for scripts in a folder of the class path, such as {@code "com/example/game"}.
     *
     * @throws IllegalArgumentException if the name is empty, which would let scripts read the whole class path
     */
    public static LuaScripts onClassPath(Director director, String folder) {
        return new LuaScripts(director, Folders.onClassPath(folder));
    }

    /** Makes the state for scripts in any folder. */
    public static LuaScripts inFolder(Director director, Folder folder) {
        return new LuaScripts(director, requireNonNull(folder, "folder is null"));
    }

    /**
     * Sets the one folder that scripts can write to. At first it is one of the {@linkplain Director#getWritableFolder
     * Director's}, named after where the scripts are, so a game that is moved starts afresh.
     *
     * @throws IllegalStateException once the state has been used
     */
    public void setWritableFolder(WritableFolder writable) {
        if (session != null) {
            throw new IllegalStateException("the writable folder must be set before anything else uses the state");
        }
        settings.writable = requireNonNull(writable, "writable is null");
    }

    /** Sets what is given each line that scripts print, without its end. At first that is standard output, in UTF-8. */
    public void setOutput(Consumer<String> lines) {
        settings.output = requireNonNull(lines, "lines is null");
    }

    /** Sets what is given each warning, with the script's file and line. At first that is standard error. */
    public void setWarnings(Consumer<String> lines) {
        settings.warnings = requireNonNull(lines, "lines is null");
    }

    /** Gives scripts a module's classes and functions. It is bound now or when the state is first used, and at each restart. */
    public void install(LuaModule module) {
        requireNonNull(module, "module is null");
        if (session != null) {
            session().install(module);
        }
        settings.modules.add(module);
    }

    /** Returns every function that modules have bound, a form a line: {@code "cc.Node:setTag(tag: integer): self"}. */
    public List<String> getSignatures() {
        return session().bindings.signatures();
    }

    /** Sets where {@code cc.UserDefault} keeps its values, which is in the writable folder at first. */
    public void setPreferences(Preferences preferences) {
        settings.preferences = requireNonNull(preferences, "preferences is null");
    }

    /**
     * Sets how many instructions one call into Lua may run before it is stopped: a file, a function or a callback.
     * At first that is 2,000,000,000, in at most 20 seconds. This allows a second for each 2,500,000, and at least 20.
     *
     * @throws IllegalArgumentException if it is below 10,000
     */
    public void setInstructionLimit(long instructions) {
        settings.instructionLimit = atLeast(LEAST_INSTRUCTIONS, instructions, "instructions");
        settings.secondsLimit = Math.max(Settings.DEFAULT_SECONDS_LIMIT, instructions / INSTRUCTIONS_PER_SECOND);
    }

    /**
     * Sets how many bytes Lua's heap may hold before the code that is running is stopped. At first that is 256 MB.
     *
     * @throws IllegalArgumentException if it is below 4 MB
     */
    public void setMemoryLimit(long bytes) {
        settings.memoryLimit = atLeast(LEAST_MEMORY, bytes, "bytes");
    }

    /** Sets a global, and sets it again at each restart. A dotted name sets a field, in tables made as needed. */
    public void set(String name, @Nullable Object value) {
        enter("setGlobal", requireNonNull(name, "name is null"), named(name, value));
        globals.remove(name);
        globals.put(name, value);
    }

    /** Gives scripts a function, as {@link #set} would. */
    public void define(String name, JavaFunction function) {
        set(name, requireNonNull(function, "function is null"));
    }

    /**
     * Runs a file of the folder.
     *
     * @throws LuaException if it is missing, cannot be compiled or raises an error
     */
    public void run(String file) {
        enter("runFile", requireNonNull(file, "file is null"));
    }

    /**
     * Runs a script that is not in the folder, such as a stand-in for native code, and again before each restart.
     *
     * @param name what errors call it
     * @throws LuaException if it cannot be compiled or raises an error
     */
    public void preload(String name, byte[] source) {
        Object[] script = {requireNonNull(name, "name is null"), source.clone()};
        session().encodings.note(name, source);
        enter("runSource", script);
        preloaded.add(script);
    }

    /**
     * Returns the first line of each error that scripts have gone on after, one for each place and at most 100: those
     * that a script caught with {@code xpcall} and printed, and those in the callbacks of an old project.
     */
    public List<String> getReportedErrors() {
        return List.copyOf(settings.errors.values());
    }

    /** Like {@link #watch(String, Consumer)}, with the errors printed on standard error. */
    public void watch(String file) {
        watch(file, error -> Settings.print(System.err, String.valueOf(error.getMessage())));
    }

    /**
     * Runs a file, and starts it again in a new state whenever it or a script that it has loaded is saved. The files
     * are looked at after each quarter of a second of frames. An error in the file or in a callback is not thrown: it
     * is shown on the screen and given to {@code errors}, once for each line of a script.
     *
     * @throws IllegalStateException if a file is being watched already
     */
    public void watch(String file, Consumer<? super LuaException> errors) {
        requireNonNull(file, "file is null");
        requireNonNull(errors, "errors is null");
        session();
        if (watcher != null) {
            throw new IllegalStateException(watcher.file + " is being watched already");
        }
        watcher = new Watcher(director, settings, file, errors);
        settings.errorHandler = watcher::show;
        start(watcher);
    }

    /** Like {@link #callAll}, and returns the first result, or null if there is none. */
    public @Nullable Object call(String function, @Nullable Object... arguments) {
        return first(callAll(function, arguments));
    }

    /**
     * Calls a global function, or one in a table, as {@code "game.start"} or {@code "game:start"}, and returns its
     * results.
     *
     * @throws LuaException if there is no such function, or it raises an error
     */
    public List<@Nullable Object> callAll(String function, @Nullable Object... arguments) {
        List<@Nullable Object> all = new ArrayList<>(Arrays.asList(requireNonNull(arguments, "arguments is null")));
        all.add(0, requireNonNull(function, "function is null"));
        return enter("callGlobal", all.toArray());
    }

    /**
     * Runs a piece of Lua, such as {@code "return score"}, and returns its first result, or null if there is none.
     *
     * @throws LuaException if it cannot be compiled or raises an error
     */
    public @Nullable Object eval(String code) {
        return first(enter("runText", requireNonNull(code, "code is null")));
    }

    /**
     * Takes down the scripts' scenes, nodes, timers, actions, listeners and sound, with none of their handlers called,
     * and frees the state. The Director goes on, with an empty scene if it has no other. Harmless if it is closed.
     *
     * @throws IllegalStateException from inside a function that a script has called
     */
    @Override
    public void close() {
        if (closed) {
            return;
        }
        director.getScheduler().checkThread();
        if (session != null && session.machine.isRunning()) {
            throw new IllegalStateException("a script is running, so its state cannot be closed; use post");
        }
        closed = true;
        director.removeTool(tool);
        stop();
    }

    Session session() {
        if (closed) {
            throw new IllegalStateException("the Lua state is closed");
        }
        director.getScheduler().checkThread();
        if (session == null) {
            session = new Session(director, folder, settings);
        }
        return session;
    }

    /** Holds back the faults of the callbacks that the call sets off until it is complete. */
    private List<@Nullable Object> enter(String function, @Nullable Object... arguments) {
        Session current = session();
        List<@Nullable Object> results = new ArrayList<>();
        director.getScheduler().faults().guard(() -> {
            results.addAll(current.call(function, arguments));
            current.tidy();
        });
        return results;
    }

    private void start(Watcher watching) {
        try {
            run(watching.file);
        } catch (LuaException error) {
            session().fail(error);
        }
    }

    private void stop() {
        Session old = session;
        session = null;
        if (watcher != null) {
            watcher.reset();
        }
        if (old != null) {
            old.close();
        }
    }

    private static @Nullable Object named(String name, @Nullable Object value) {
        return value instanceof JavaFunction function ? new Values.NamedFunction(name, function) : value;
    }

    private static @Nullable Object first(List<@Nullable Object> results) {
        return results.isEmpty() ? null : results.get(0);
    }

    private static long atLeast(long least, long value, String name) {
        if (value < least) {
            throw new IllegalArgumentException(name + " must be at least " + least + ", but is " + value);
        }
        return value;
    }

    private final class Tool implements FrameTool {
        private double frameSeconds;

        @Override
        public double adjustDelta(double seconds) {
            frameSeconds = seconds;
            return seconds;
        }

        @Override
        public void frameEnded(boolean played) {
            if (session == null || session.machine.isRunning()) {
                return;
            }
            Watcher watching = watcher;
            if (watching != null && watching.hasChangedAfter(frameSeconds)) {
                stop();
                new LinkedHashMap<>(globals).forEach(LuaScripts.this::set);
                preloaded.forEach(script -> enter("runSource", script));
                start(watching);
            } else if (played) {
                session.tidy();
            }
        }

        /** The scenes have yet to exit, and their handlers need the state; the pool is drained after that. */
        @Override
        public void close() {
            director.getReleasePool().add(LuaScripts.this);
        }

        @Override
        public String toString() {
            return "the Lua state";
        }
    }
}
