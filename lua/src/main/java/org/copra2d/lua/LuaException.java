package org.copra2d.lua;

import org.jspecify.annotations.Nullable;

/**
 * Says that a script could not be loaded, raised an error or passed a limit. The message gives the file, the line and
 * Lua's traceback. If a Java method that the script called threw, that is the cause.
 */
public final class LuaException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Whether the script was stopped at a limit. */
    final boolean runaway;

    /** Returns the file and line that a message starts with, or all of it. The rest may differ in every frame. */
    static String placeIn(String message) {
        return message.replaceFirst("(?s)^([^\n]*?:\\d+): .*", "$1");
    }

    LuaException(String message, @Nullable Throwable cause, boolean runaway) {
        super(message, cause);
        this.runaway = runaway;
    }
}
