package org.copra2d.launcher.cli;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.copra2d.desktop.FixedRun;

/** Checks a screenshot's name before a run, and saves it during or after one. */
public final class Screenshots {
    private Screenshots() {}

    /** Throws a {@link UsageException} if the file holds anything but a PNG. Messages call its source {@code flag}. */
    public static void checkReplaceable(String flag, Path file) {
        UsageException.refuseIf(!FixedRun.mayReplace(file), flag + " would overwrite " + file + ", which is not a PNG");
    }

    /** Saves the run's last frame, says so or why not, and tells whether it did. */
    public static boolean save(FixedRun run, Path file, Console console) {
        try {
            run.saveLastFrame(file);
        } catch (IllegalStateException | UncheckedIOException failure) {
            console.complain(String.valueOf(failure.getMessage()));
            return false;
        }
        console.report("Saved " + file);
        return true;
    }
}
