package org.copra2d.launcher;

import java.io.PrintStream;
import org.copra2d.lua.LuaException;
import org.copra2d.replay.DivergenceException;
import org.copra2d.scheduler.CallbackException;

/** Tells what a game threw. A script's error is told in Lua's terms: Java's stack would only hide its traceback. */
final class Failures {
    private Failures() {}

    /** Tells whether this is a script's error, or that of a frame in which one came first. */
    static boolean isFromScript(Throwable thrown) {
        return inner(thrown) instanceof LuaException;
    }

    /** Prints an exception and those that it suppressed, except for a divergence, which the replay reports. */
    static void print(Throwable thrown, PrintStream err) {
        Throwable inner = inner(thrown);
        if (inner instanceof LuaException) {
            err.println(inner.getMessage());
        } else if (!(inner instanceof DivergenceException)) {
            thrown.printStackTrace(err);
            return;
        }
        for (Throwable further : thrown.getSuppressed()) {
            print(further, err);
        }
    }

    private static Throwable inner(Throwable thrown) {
        Throwable cause = thrown.getCause();
        return thrown instanceof CallbackException && cause != null ? inner(cause) : thrown;
    }
}
