package org.copra2d.lua;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.scene.Director;
import org.copra2d.scheduler.Faults;
import org.jspecify.annotations.Nullable;

/** One life of the scripts, from a new Lua state to its closing. A restart makes another. */
final class Session {
    final Director director;
    final GameFolder folder;
    final Settings settings;
    final Machine machine;
    final Stack stack;
    final Values values;
    final Peers peers;
    final Sweeper sweeper;
    final Api api;
    final Bindings bindings = new Bindings(this);
    final Types types;
    final Warnings warnings = new Warnings(this);

    /** Holds what belongs to no node. */
    final Peer root;

    /** Whether scripts are forgiven what cocos2d-x forgives. */
    boolean forgiving;

    /** The innermost coroutine of a node that is running. */
    @Nullable
    Routine routine;

    private final Map<String, Runnable> closers = new LinkedHashMap<>();
    private final StringBuilder openLine = new StringBuilder();
    private boolean halted;

    Session(Director director, GameFolder folder, Settings settings) {
        this.director = director;
        this.folder = folder;
        this.settings = settings;
        machine = new Machine(settings);
        stack = machine.stack;
        values = new Values(this);
        api = new Api(this);
        types = new Types(this);
        machine.budget.suspended = true;
        machine.runOwn("objects.lua");
        peers = new Peers(this);
        sweeper = new Sweeper(this);
        root = peers.of(this, bindings.type(Bindings.ROOT_CLASS, Object.class));
        LibraryBindings.declare(this);
        Stream.of("sandbox.lua", "errors.lua", "guards.lua", "library.lua", "files.lua", "entry.lua", "tolua.lua")
                .forEach(machine::runOwn);
        machine.useErrorHandler("explain");
        NodeBindings.declare(this);
        SchedulerBindings.declare(this);
        DirectorBindings.declare(this);
        StorageBindings.declare(this);
        ActionBindings.declare(this);
        SpriteBindings.declare(this);
        DrawBindings.declare(this);
        WidgetBindings.declare(this);
        ProgressBindings.declare(this);
        InputBindings.declare(this);
        AudioBindings.declare(this);
        Routine.declare(this);
        Stream.of("values.lua", "constants.lua", "classes.lua", "cc.lua", "menus.lua", "events.lua", "framework.lua")
                .forEach(machine::runOwn);
        machine.budget.suspended = false;
        settings.modules.forEach(this::install);
        ask("keepOriginals");
        ask("start");
    }

    void install(LuaModule module) {
        boolean suspended = machine.budget.suspended;
        machine.budget.suspended = true;
        try {
            module.bind(bindings);
        } finally {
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

    /** Throws a callback's error, unless it is being watched for. */
    void fail(LuaException error) {
        if (settings.errorHandler == null) {
            throw error;
        }
        // A runaway in every frame would leave the window all but frozen until the next save.
        halted |= error.runaway;
        settings.errorHandler.accept(error);
    }

    /** Frees what is finished with, and runs the finalizers that wait. It does nothing inside a script. */
    void tidy() {
        if (halted || machine.isRunning()) {
            return;
        }
        sweeper.advance();
        try {
            call("finalize");
        } catch (LuaException error) {
            fail(error);
        }
    }

    long heapBytes() {
        return (Long) requireNonNull(ask("heapBytes"));
    }

    /** Has the first {@code action} under each key run when the script is closed. */
    void onClose(String key, Runnable action) {
        closers.putIfAbsent(key, action);
    }

    /** Passes on each line of a script's output as it is completed. */
    void write(String text) {
        int start = 0;
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
            String line = openLine.append(text, start, end).toString();
            openLine.setLength(0);
            start = end + 1;
            settings.output.accept(line);
        }
        openLine.append(text, start, text.length());
        if (openLine.length() > machine.budget.longestString()) {
            write("\n");
        }
    }

    /** Takes down all that the script has set going, with no more of its code run, and frees the state. */
    void close() {
        halted = true;
        Faults faults = director.getScheduler().faults();
        try {
            faults.guard(() -> {
                peers.takeDown(faults);
                if (!openLine.isEmpty()) {
                    onClose("output", () -> write("\n"));
                }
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
