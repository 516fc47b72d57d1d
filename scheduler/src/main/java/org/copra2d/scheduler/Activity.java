package org.copra2d.scheduler;

/** Work that takes time and is moved on first in every step, as the engine's actions are. See {@link Agenda#start}. */
@FunctionalInterface
public interface Activity {
    /**
     * Moves on by the {@linkplain Ticks ticks} of the owner's time since the previous call, or since the start.
     *
     * @return whether to go on; after {@code false} it is not called again
     */
    boolean advance(long ticks);

    /**
     * Called as the first step after it was started or resumed begins, before anything has run in it. It may read, but
     * must not change what is scheduled.
     */
    default void prepare() {}

    /**
     * Reads from the objects that {@link #advance} is about to need, and changes nothing. Among thousands of activities
     * a step does this for several at a time, so that the processor waits for their memory together and not one by one.
     *
     * @return any number that depends on what was read, or the compiler would drop the reads
     */
    default int prefetch() {
        return 0;
    }

    /** Returns the seconds to its end, for tools: infinity if it has none, and NaN if that is not known. */
    default double remaining() {
        return Double.NaN;
    }

    /** Returns what tools name it by, through {@code toString()}, which they may call after the activity has ended. */
    default Object subject() {
        return this;
    }
}
