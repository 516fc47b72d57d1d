package org.copra2d.lua;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.copra2d.file.Folder;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.lua.cc.CcModule;
import org.copra2d.lua.cc.UserDefaultModule;
import org.copra2d.lua.cc.effect.RenderTextureModule;
import org.copra2d.lua.files.FileUtilsModule;
import org.copra2d.lua.files.GameFiles;
import org.copra2d.lua.files.IoModule;
import org.copra2d.lua.framework.Framework;
import org.copra2d.lua.replay.ReplayModule;
import org.copra2d.prefs.Preferences;
import org.copra2d.scene.Director;
import org.copra2d.scheduler.Faults;
import org.jspecify.annotations.Nullable;

/** One life of the scripts, from a new Lua state to its closing. A restart makes another. */
final class Session {
    final Director director;
    final GameFiles files;
    final Settings settings;
    final Machine machine;
    final Stack stack;
    final Values values;
    final Collector collector;
    final Peers peers;
    final Sweeper sweeper;
    final Bindings bindings = new Bindings(this);
    final Output output = new Output(this);
    final Warnings warnings = new Warnings(this);
    final Encodings encodings = new Encodings(this);

    /** Holds what belongs to no node. */
    final Peer root;

    /** Whether scripts are being recorded or replayed, and so must take the same course in any process. */
    final boolean repeatable;

    /** Whether scripts are forgiven what cocos2d-x forgives. */
    boolean forgiving;

    /** Whether a game's own module is being bound. */
    boolean installing;

    /** The innermost coroutine of a node that is running. */
    @Nullable
    Routine routine;

    private final Map<String, Runnable> closers = new LinkedHashMap<>();
    private boolean halted;

    Session(Director director, Folder folder, Settings settings) {
        this.director = director;
        repeatable = ReplayModule.isNeededBy(director);
        if (settings.writable == null) {
            settings.writable = director.getWritableFolder(applicationOf(director, folder));
        }
        settings.writable = director.getOutside().view(settings.writable);
        files = new GameFiles(folder, settings.writable);
        this.settings = settings;
        machine = new Machine(settings);
        stack = machine.stack;
        values = new Values(this);
        machine.budget.suspended = true;
        machine.runOwn("objects.lua");
        collector = new Collector(machine);
        peers = new Peers(this);
        sweeper = new Sweeper(this);
        root = peers.of(this, bindings.type(Bindings.ROOT_CLASS, Object.class));
        LibraryBindings.declare(this);
        Dates.declare(this);
        Stream.of("sandbox.lua", "errors.lua", "guards.lua", "library.lua", "dates.lua", "entry.lua", "tolua.lua")
                .forEach(machine::runOwn);
        IoModule.bind(bindings, files);
        machine.runOwn("files.lua");
        machine.prepareForCalls();
        RefBindings.declare(this);
        if (repeatable) {
            new ReplayModule().bind(bindings);
        }
        new CcModule().bind(bindings);
        new RenderTextureModule(files).bind(bindings);
        FileUtilsModule.bind(bindings, files);
        UserDefaultModule.bind(bindings, this::preferences);
        Routine.declare(this);
        Stream.of("values.lua", "constants.lua").forEach(machine::runOwn);
        new Framework().bind(bindings);
        machine.budget.suspended = false;
        settings.modules.forEach(this::install);
        ask("ready");
    }

    /** Names a game's saved data after its folder, so that no two games share theirs. */
    static String applicationOf(Director director, Folder folder) {
        String origin = folder.origin();
        String identity = origin.isEmpty() ? director.getScreen().getTitle() : origin;
        return "Copra game " + UUID.nameUUIDFromBytes(identity.getBytes(UTF_8));
    }

    private Preferences preferences() {
        if (settings.preferences == null) {
            settings.preferences = Preferences.open(requireNonNull(settings.writable), director.getBackground());
        }
        return settings.preferences;
    }

    void install(LuaModule module) {
        boolean suspended = machine.budget.suspended;
        machine.budget.suspended = true;
        installing = true;
        try {
            module.bind(bindings);
        } finally {
            installing = false;
            machine.budget.suspended = suspended;
        }
    }

    /** Tells whether callbacks are to run, and refuses a thread that must not touch the state. */
    boolean isUsable() {
        if (halted) {
            return false;
        }
        director.getScheduler().checkThread();
        return true;
    }

    /** Calls one of the module's own Lua functions, which runs a script's code, and returns all its results. */
    List<@Nullable Object> call(String function, @Nullable Object... arguments) {
        int base = machine.enter();
        try {
            stack.pushGlobal(function);
            values.pushAll(arguments);
            return values.readFrom(machine.call(base, Stack.ALL_RESULTS));
        } finally {
            machine.leave(base);
        }
    }

    /** Calls one of the module's own Lua functions, which runs no script's code and is not to be cut short. */
    @Nullable
    Object ask(String function, @Nullable Object... arguments) {
        boolean suspended = machine.budget.suspended;
        machine.budget.suspended = true;
        try {
            List<@Nullable Object> results = call(function, arguments);
            return results.isEmpty() ? null : results.get(0);
        } finally {
            machine.budget.suspended = suspended;
        }
    }

    /** Calls a script's callback for the engine, and tells whether its first result is true. */
    boolean callBack(Held function, @Nullable Object[] arguments) {
        try {
            int base = machine.enter();
            try {
                function.push();
                values.pushAll(arguments);
                return stack.toBoolean(machine.call(base, 1));
            } finally {
                machine.leave(base);
            }
        } catch (LuaException error) {
            fail(error);
            return false;
        }
    }

    /** Calls an update or a timer's callback. These are most of a game's calls, so the time is not boxed. */
    void callBack(Held function, float dt) {
        try {
            int base = machine.enterFromEngine();
            try {
                function.pushFromEngine();
                stack.pushNumber(dt);
                machine.run();
            } finally {
                machine.leave(base);
            }
        } catch (LuaException error) {
            fail(error);
        }
    }

    /** Throws a callback's error, unless it is being watched for or is forgiven. */
    void fail(LuaException error) {
        if (settings.errorHandler == null) {
            if (!forgiving || error.runaway) {
                throw error;
            }
            goOnAfter(error);
            return;
        }
        // A runaway in every frame would leave the window all but frozen until the next save.
        halted |= error.runaway;
        settings.errorHandler.accept(error);
    }

    /** cocos2d-x gives a callback's error to the game's own handler, which prints it, and plays on. */
    private void goOnAfter(LuaException error) {
        String message = String.valueOf(error.getMessage());
        if (settings.noteError(message) && !call("tellHandler", message).contains(true)) {
            settings.warnings.accept(message);
        }
    }

    /** Frees what is finished with, and runs the finalizers that wait. It does nothing inside a script. */
    void tidy() {
        if (halted || machine.isRunning()) {
            return;
        }
        if (!repeatable && ReplayModule.isNeededBy(director)) {
            warnings.warn("", "the Lua state was used before the recording or replay began, so it may not replay");
        }
        output.forgetCaught();
        sweeper.advance();
        try {
            callForNumber("finalize");
        } catch (LuaException error) {
            fail(error);
        }
    }

    long heapBytes() {
        boolean suspended = machine.budget.suspended;
        machine.budget.suspended = true;
        try {
            return callForNumber("heapBytes");
        } finally {
            machine.budget.suspended = suspended;
        }
    }

    /** Like {@link #call}, with no garbage, for what runs in every frame. No result counts as 0. */
    private long callForNumber(String function) {
        int base = machine.enter();
        try {
            stack.pushGlobal(function);
            return stack.toInteger(machine.call(base, 1));
        } finally {
            machine.leave(base);
        }
    }

    /** Has the first {@code action} under each key run when the script is closed. */
    void onClose(String key, Runnable action) {
        closers.putIfAbsent(key, action);
    }

    /** Takes down all that the script has set going, with no more of its code run, and frees the state. */
    void close() {
        halted = true;
        Faults faults = director.getScheduler().faults();
        try {
            faults.guard(() -> {
                peers.takeDown(faults);
                onClose("output", output::endLine);
                closers.forEach((key, closer) -> {
                    try {
                        closer.run();
                    } catch (RuntimeException thrown) {
                        faults.report("a script's " + key, "closing", thrown);
                    }
                });
            });
        } finally {
            machine.close();
        }
    }
}
