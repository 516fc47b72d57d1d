package org.copra2d.lua;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.prefs.Preferences;
import org.copra2d.scheduler.TimeSource;
import org.jspecify.annotations.Nullable;

/** What the host has chosen. It outlasts a restart. */
final class Settings {
    static final long DEFAULT_INSTRUCTION_LIMIT = 50_000_000;
    static final long DEFAULT_MEMORY_LIMIT = 256 << 20;

    final List<LuaModule> modules = new ArrayList<>();

    Consumer<String> output = line -> print(System.out, line);
    Consumer<String> warnings = line -> print(System.err, line);
    Preferences preferences = Preferences.inMemory();
    long instructionLimit = DEFAULT_INSTRUCTION_LIMIT;
    long memoryLimit = DEFAULT_MEMORY_LIMIT;
    TimeSource time = TimeSource.system();

    /** Takes a callback's error in place of the scheduler. */
    @Nullable
    Consumer<LuaException> errorHandler;

    /** Writes a line as UTF-8, whatever the stream's own encoding. */
    static void print(PrintStream stream, String line) {
        stream.writeBytes((line + System.lineSeparator()).getBytes(UTF_8));
        stream.flush();
    }
}
