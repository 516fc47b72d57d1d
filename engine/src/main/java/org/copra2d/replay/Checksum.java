package org.copra2d.replay;

import static java.util.Objects.requireNonNull;

/** A running sum of a game's state, which depends on the order of what is added. See {@link Checksummed}. */
public final class Checksum {
    // The arithmetic here is part of format 1.
    private static final long ODD = 0x9E3779B97F4A7C15L;

    private long state;

    Checksum() {}

    /** Adds a whole number. */
    public void add(long value) {
        long mixed = (state + value + 1) * ODD;
        state = mixed ^ (mixed >>> 32);
    }

    /** Adds a number, exactly. */
    public void add(double value) {
        add(Double.doubleToLongBits(value));
    }

    /** Adds a flag. */
    public void add(boolean value) {
        add(value ? 1 : 0);
    }

    /** Adds a text. */
    public void add(String value) {
        add(requireNonNull(value, "value is null").length(), value.hashCode());
    }

    void add(int high, int low) {
        add(((long) high << 32) | Integer.toUnsignedLong(low));
    }

    /** Returns the sum, and starts afresh. */
    int finish() {
        int sum = (int) ((state * ODD) >>> 32);
        state = 0;
        return sum;
    }
}
