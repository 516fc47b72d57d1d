package org.copra2d.launcher;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.copra2d.debug.Inspector;
import org.copra2d.launcher.cli.Console;
import org.copra2d.launcher.cli.UsageException;

/** Checks a trace's name before a run, and saves it after one. */
final class Traces {
    private static final int BYTES_SEARCHED = 64;

    private Traces() {}

    static void checkReplaceable(Path file) {
        if (!Files.isRegularFile(file)) {
            return;
        }
        try (InputStream bytes = Files.newInputStream(file)) {
            String start = new String(bytes.readNBytes(BYTES_SEARCHED), ISO_8859_1);
            UsageException.refuseIf(
                    !start.isEmpty() && !(start.startsWith("{") && start.contains("\"traceEvents\"")),
                    "--trace would overwrite " + file + ", which is not a trace");
        } catch (IOException failure) {
            throw new UsageException("--trace would overwrite " + file + ", which cannot be read");
        }
    }

    /** Saves the trace, says so or why not, and tells whether it did. */
    static boolean save(Inspector inspector, Path file, Console console) {
        try {
            inspector.saveTrace(file);
        } catch (IOException failure) {
            console.complain(String.valueOf(failure.getMessage()));
            return false;
        }
        console.report("Saved " + file);
        return true;
    }
}
