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

    /** Returns the colour that is a share of the way from one to another, part by part. The share is cut to 0 to 1. */
    public static int mix(int from, int to, double share) {
        double cut = Math.max(0, Math.min(1, share));
        int mixed = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int first = (from >>> shift) & 255;
            mixed |= (first + (int) Math.round((((to >>> shift) & 255) - first) * cut)) << shift;
        }
        return mixed;
    }
}
