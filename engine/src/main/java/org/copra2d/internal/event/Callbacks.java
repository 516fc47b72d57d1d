package org.copra2d.internal.event;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Joins callbacks, for the {@code on} methods, which all add to what is there. */
public final class Callbacks {
    private Callbacks() {}

    /** Returns what runs the earlier callbacks, if there are any, and then {@code callback}. */
    public static Runnable both(@Nullable Runnable earlier, Runnable callback) {
        requireNonNull(callback, "callback is null");
        if (earlier == null) {
            return callback;
        }
        return () -> {
            earlier.run();
            callback.run();
        };
    }

    /** The same for callbacks that are given a value. */
    public static <T> Consumer<T> both(@Nullable Consumer<T> earlier, Consumer<T> callback) {
        requireNonNull(callback, "callback is null");
        return earlier == null ? callback : earlier.andThen(callback);
    }
}
