package org.copra2d.lua;

/** Refuses a script's call, with a message that is complete but for the script's file and line. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
        super(message, null, false, false);
    }
}
