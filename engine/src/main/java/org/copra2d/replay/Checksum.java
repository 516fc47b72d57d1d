package org.copra2d.replay;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * Takes a node's own state, in order. See {@link Checksummed}. A value's name is only for the message of a divergence,
 * so giving or changing it leaves recordings valid.
 */
public final class Checksum {
    // The arithmetic here is part of formats 1 and 2.
    private static final long ODD = 0x9E3779B97F4A7C15L;

    /** Where the values go one by one, as format 2 has them, or null for format 1's running sum. */
    private final @Nullable OwnValues apart;

    private long state;

    Checksum(@Nullable OwnValues apart) {
        this.apart = apart;
    }

    /** Adds a whole number. */
    public void add(long value) {
        add("", value);
    }

    /** Adds a number, exactly. */
    public void add(double value) {
        add("", value);
    }

    /** Adds a flag. */
    public void add(boolean value) {
        add("", value);
    }

    /** Adds a text. */
    public void add(String value) {
        add("", value);
    }

    /** Adds a whole number, with a name such as "hit points". */
    public void add(String name, long value) {
        take(name, Notation.WHOLE, value, "");
    }

    /** Adds a number, exactly, with a name. */
    public void add(String name, double value) {
        take(name, Notation.DOUBLE, Double.doubleToLongBits(value), "");
    }

    /** Adds a flag, with a name. */
    public void add(String name, boolean value) {
        take(name, Notation.FLAG, value ? 1 : 0, "");
    }

    /** Adds a text, with a name. */
    public void add(String name, String value) {
        requireNonNull(value, "value is null");
        take(name, Notation.TEXT, apart == null ? pair(value.length(), value.hashCode()) : TextBits.of(value), value);
    }

    void add(int high, int low) {
        add(pair(high, low));
    }

    /** Returns the sum, and starts afresh. */
    int finish() {
        int sum = (int) ((state * ODD) >>> 32);
        state = 0;
        return sum;
    }

    static long pair(int high, int low) {
        return ((long) high << 32) | Integer.toUnsignedLong(low);
    }

    /** Returns a running sum after one more value. */
    static long step(long sum, long value) {
        long mixed = (sum + value + 1) * ODD;
        return mixed ^ (mixed >>> 32);
    }

    private void take(String name, Notation notation, long bits, String text) {
        requireNonNull(name, "name is null");
        if (apart == null) {
            state = step(state, bits);
        } else {
            apart.add(name, notation, bits, text);
        }
    }
}
