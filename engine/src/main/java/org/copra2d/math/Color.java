package org.copra2d.math;

/** An sRGB colour with straight (not premultiplied) alpha. Each part is 0 to 255. */
public record Color(int red, int green, int blue, int alpha) {
    /** Opaque white, which as a tint changes nothing. */
    public static final Color WHITE = rgb(0xFFFFFF);

    /** Opaque black. */
    public static final Color BLACK = rgb(0x000000);

    /**
     * Makes a colour.
     *
     * @throws IllegalArgumentException if a part is outside 0 to 255
     */
    public Color {
        check("red", red);
        check("green", green);
        check("blue", blue);
        check("alpha", alpha);
    }

    /** Makes an opaque colour. */
    public Color(int red, int green, int blue) {
        this(red, green, blue, 255);
    }

    /** Returns the opaque colour {@code 0xRRGGBB}. */
    public static Color rgb(int rgb) {
        return argb(0xFF000000 | rgb);
    }

    /** Returns the colour {@code 0xAARRGGBB}. */
    public static Color argb(int argb) {
        return new Color((argb >> 16) & 255, (argb >> 8) & 255, argb & 255, argb >>> 24);
    }

    /** Returns this colour with another alpha. */
    public Color withAlpha(int newAlpha) {
        return new Color(red, green, blue, newAlpha);
    }

    /** Returns this colour as {@code 0xAARRGGBB}. */
    public int toArgb() {
        return (alpha << 24) | (red << 16) | (green << 8) | blue;
    }

    private static void check(String name, int value) {
        if (value < 0 || value > 255) {
            throw new IllegalArgumentException(name + " must be 0 to 255, but is " + value);
        }
    }
}
