package org.copra2d.examples.art;

import java.util.SplittableRandom;

/** The shape of a sound. The edged ones are a few harmonics only, which keeps them soft and free of aliasing. */
@FunctionalInterface
public interface Wave {
    Wave SINE = harmonics(1);
    Wave TRIANGLE = harmonics(0.85, 0, -0.094, 0, 0.034);
    Wave SQUARE = harmonics(1, 0, 0.3, 0, 0.14, 0, 0.06);
    Wave SAW = harmonics(0.65, 0.3, 0.18, 0.11, 0.06, 0.03);

    /** Glides to a new random level twice a cycle, so that a low pitch rumbles and a high one hisses. */
    Wave NOISE = cycles -> {
        long knot = (long) (2 * cycles);
        double share = (1 - StrictMath.cos(Math.PI * (2 * cycles - knot))) / 2;
        return new SplittableRandom(knot).nextDouble(-1, 1) * (1 - share)
                + new SplittableRandom(knot + 1).nextDouble(-1, 1) * share;
    };

    /** Returns the level, from about -1 to 1, after a number of cycles. */
    double at(double cycles);

    /** Returns the sum of sines at one, two, three and more times the pitch, with these weights. */
    static Wave harmonics(double... weights) {
        return cycles -> {
            double sum = 0;
            for (int i = 0; i < weights.length; i++) {
                sum += weights[i] * StrictMath.sin(2 * Math.PI * (i + 1) * cycles);
            }
            return sum;
        };
    }
}
