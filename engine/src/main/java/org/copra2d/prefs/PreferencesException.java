package org.copra2d.prefs;

import org.jspecify.annotations.Nullable;

/** Says that preferences could not be saved. The message names the file and the cause. */
public final class PreferencesException extends RuntimeException {
    private static final long serialVersionUID = 1;

    PreferencesException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
