package org.copra2d.internal.number;

/**
 * Equality for the floats in a value, by which -0 is 0 and NaN is itself. The values keep their zeros' signs, since the
 * checksums of stored recordings include them.
 */
public final class Floats {
    private Floats() {}

    /** Tells whether two floats are the same number. */
    public static boolean same(float a, float b) {
        return hash(a) == hash(b);
    }

    /** Returns the float's bits, with those of 0 for -0. */
    public static int hash(float value) {
        return Float.floatToIntBits(value + 0f);
    }
}
