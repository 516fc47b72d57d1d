package org.copra2d.internal.outside;

import org.jspecify.annotations.Nullable;

/**
 * The values of a recording, as it is made or as it is played. Any thread may call it.
 *
 * <p>A value is null, a Boolean, an Integer, a Long, a Float, a Double, a String, a byte array, a list of Strings or a
 * {@link Failure}. An array that is passed either way still belongs to whoever passed it.
 */
public interface Tape {
    /** What {@link #play} returns when the value has to be fetched from outside. */
    Object LIVE = new Object();

    /** What comes before the name of a value that was read before the recording began. */
    String EARLY = "\0";

    /** A read or a write that threw. */
    record Failure(String message) {}

    /** Returns the value of a read that the game is making, or {@link #LIVE}. */
    default @Nullable Object play(Source source, String name) {
        return LIVE;
    }

    /** Returns the first value that the recorded game got for a name, or {@link #LIVE}. Ask before the game reads any. */
    default @Nullable Object first(Source source, String name) {
        return LIVE;
    }

    /** Hears what a read has fetched from outside. */
    default void record(Source source, String name, @Nullable Object value) {}

    /** Like {@link #record}, with no garbage. */
    default void recordLong(Source source, String name, long value) {}

    /** Hears that the game has saved a value. A replay saves it too, so reading it back needs no entry. */
    void wrote(Source source, String name, @Nullable Object value);
}
