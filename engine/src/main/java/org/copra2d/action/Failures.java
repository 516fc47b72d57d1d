package org.copra2d.action;

import org.jspecify.annotations.Nullable;

/** Gathers what users' code throws into one throwable, to be thrown when the work around it is complete. */
final class Failures {
    private static final int MAX_SUPPRESSED = 99;

    private Failures() {}

    /** Returns the first of the two, with the second suppressed in it. */
    @SuppressWarnings("ReferenceEquality") // A throwable cannot suppress its very self.
    static @Nullable Throwable join(@Nullable Throwable first, @Nullable Throwable second) {
        if (first == null) {
            return second;
        }
        if (second != null && second != first && first.getSuppressed().length < MAX_SUPPRESSED) {
            first.addSuppressed(second);
        }
        return first;
    }

    /** Throws it as it is, even a checked exception from a language that has none. */
    @SuppressWarnings("unchecked") // The cast is erased, which is the point.
    static <T extends Throwable> void rethrow(@Nullable Throwable thrown) throws T {
        if (thrown != null) {
            throw (T) thrown;
        }
    }
}
