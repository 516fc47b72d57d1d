package org.copra2d.internal.math;

/**
 * The sine and the cosine of an angle in degrees, several times faster than the JDK's.
 *
 * <p>They are within 2e-7 of the truth for every finite angle, exact at multiples of 90 degrees, and the same on every
 * processor. The nearest of 512 angles is looked up, and two terms of a series cover the rest, which is found exactly.
 */
public final class Turn {
    private static final int STEPS = 512;
    private static final int QUARTER = STEPS / 4;

    /** It has six significant bits, so its products with the steps in {@link #LIMIT} degrees are exact. */
    private static final float STEP = 360f / STEPS;

    private static final float LIMIT = 1 << 17;
    private static final float RADIANS = (float) (Math.PI / 180);

    /** Adding this leaves a float's nearest whole number in its low bits. */
    private static final float ROUNDER = 0x1.8p23f;

    /** A turn and a quarter, so that the cosines are there too. */
    private static final float[] SINES = new float[STEPS + QUARTER];

    static {
        for (int i = 0; i < SINES.length; i++) {
            SINES[i] = i % (2 * QUARTER) == 0 ? 0 : (float) StrictMath.sin(2 * Math.PI * i / STEPS);
        }
    }

    private Turn() {}

    /** Returns the same direction as an angle that {@link #sin} and {@link #cos} take. */
    public static float reduce(float degrees) {
        return Math.abs(degrees) <= LIMIT ? degrees : wrap(degrees);
    }

    /** Takes a {@linkplain #reduce reduced} angle. */
    public static float sin(float degrees) {
        float rounded = degrees * (1 / STEP) + ROUNDER;
        int step = Float.floatToRawIntBits(rounded) & (STEPS - 1);
        float rest = (degrees - (rounded - ROUNDER) * STEP) * RADIANS;
        return SINES[step] + rest * (SINES[step + QUARTER] - SINES[step] * (rest * 0.5f));
    }

    /** Takes a {@linkplain #reduce reduced} angle. Beside {@link #sin}, the compiler does their common work once. */
    public static float cos(float degrees) {
        float rounded = degrees * (1 / STEP) + ROUNDER;
        int step = Float.floatToRawIntBits(rounded) & (STEPS - 1);
        float rest = (degrees - (rounded - ROUNDER) * STEP) * RADIANS;
        return SINES[step + QUARTER] - rest * (SINES[step] + SINES[step + QUARTER] * (rest * 0.5f));
    }

    /** Both ways are exact. The remainder is slow, and something that spins for ever soon comes here. */
    private static float wrap(float degrees) {
        return Math.abs(degrees) < 0x1p48f ? (float) (degrees - 360 * Math.rint(degrees / 360.0)) : degrees % 360;
    }
}
