package org.copra2d.lua;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.copra2d.file.Location;
import org.copra2d.file.WritableFolder;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.prefs.Preferences;
import org.copra2d.scheduler.TimeSource;
import org.jspecify.annotations.Nullable;

/** What the host has chosen. It outlasts a restart. */
final class Settings {
    /** About ten seconds of work: a frame can be slow, but only a mistake takes that long. */
    static final long DEFAULT_INSTRUCTION_LIMIT = 2_000_000_000;

    static final long DEFAULT_SECONDS_LIMIT = 20;
    static final long DEFAULT_MEMORY_LIMIT = 256 << 20;

    private static final int MAX_ERRORS = 100;

    final List<LuaModule> modules = new ArrayList<>();

    Consumer<String> output = line -> print(System.out, line);
    Consumer<String> warnings = line -> print(System.err, line);
    long instructionLimit = DEFAULT_INSTRUCTION_LIMIT;
    long secondsLimit = DEFAULT_SECONDS_LIMIT;
    long memoryLimit = DEFAULT_MEMORY_LIMIT;
    TimeSource time = TimeSource.system();
    ZoneId zone = ZoneId.systemDefault();

    @Nullable
    WritableFolder writable;

    @Nullable
    Preferences preferences;

    /** Told each place where a script is looked for, and its bytes, or null if it is not there. */
    BiConsumer<Location, byte @Nullable []> onScript = (place, bytes) -> {};

    /** By file and line, the first line of each error that scripts have gone on after. */
    final Map<String, String> errors = new LinkedHashMap<>();

    /** Takes a callback's error in place of the scheduler. */
    @Nullable
    Consumer<LuaException> errorHandler;

    /** Notes an error, and tells whether it is the first from its line. */
    boolean noteError(String message) {
        String summary = message.lines().findFirst().orElse("");
        return errors.size() < MAX_ERRORS && errors.putIfAbsent(LuaException.placeIn(message), summary) == null;
    }

    /** Writes a line as UTF-8, whatever the stream's own encoding. */
    static void print(PrintStream stream, String line) {
        stream.writeBytes((line + System.lineSeparator()).getBytes(UTF_8));
        stream.flush();
    }
}
