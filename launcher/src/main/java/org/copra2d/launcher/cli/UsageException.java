package org.copra2d.launcher.cli;

/** The command line is wrong, or a file that it names. The message names the argument. */
public final class UsageException extends RuntimeException {
    /** Takes a message that follows the program's name, so it starts in lower case. */
    public UsageException(String message) {
        super(message);
    }

    /** Throws one with this message, if something is {@code wrong}. */
    public static void refuseIf(boolean wrong, String message) {
        if (wrong) {
            throw new UsageException(message);
        }
    }
}
