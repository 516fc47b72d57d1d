package org.copra2d.internal.math;

/** Arithmetic on colours that are packed as {@code 0xAARRGGBB}. */
public final class Argb {
    /** The tint that changes nothing. */
    public static final int WHITE = 0xFFFFFFFF;

    /** The bits that are not alpha. */
    public static final int RGB = 0xFFFFFF;

    private Argb() {}

    /** Multiplies two colours part by part, as tinting does. */
    public static int multiply(int argb, int tint) {
        return tint == WHITE ? argb : product(argb, tint);
    }

    private static int product(int argb, int tint) {
        int product = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            product |= ((((argb >>> shift) & 255) * ((tint >>> shift) & 255) + 127) / 255) << shift;
        }
        return product;
    }
}
