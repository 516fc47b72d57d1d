package org.copra2d.examples;

/** The command line is wrong. The message names the argument. */
final class UsageException extends Exception {
    UsageException(String message) {
        super(message);
    }
}
