package org.copra2d.prefs;

/** Says that preferences could not be saved. The message names the file and the cause. */
public final class PreferencesException extends RuntimeException {
    private static final long serialVersionUID = 1;

    PreferencesException(String message, Throwable cause) {
        super(message, cause);
    }
}
