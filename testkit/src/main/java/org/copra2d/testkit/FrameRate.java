package org.copra2d.testkit;

import java.util.Random;
import java.util.function.LongSupplier;
import org.copra2d.scheduler.Ticks;

/** How time is cut into frames. Its {@code toString} names it in reports. */
sealed interface FrameRate {
    /** Returns the lengths of one frame after another, in ticks. */
    LongSupplier frames(long seed);

    /** Frames that add up to a second exactly, even at a rate that does not divide the ticks of one. */
    record Steady(int hz) implements FrameRate {
        private static final int MAX_HZ = 10_000;

        public Steady {
            if (hz < 1 || hz > MAX_HZ) {
                throw new IllegalArgumentException("hz must be from 1 to 10,000, but is " + hz);
            }
        }

        @Override
        public LongSupplier frames(long seed) {
            return new LongSupplier() {
                private long carried;

                @Override
                public long getAsLong() {
                    long due = carried + Ticks.PER_SECOND;
                    carried = due % hz;
                    return due / hz;
                }
            };
        }

        @Override
        public String toString() {
            return "at " + hz + " Hz";
        }
    }

    /** Uneven frames. They have a generator of their own, so the game draws the same numbers at every rate. */
    record Jitter() implements FrameRate {
        private static final int SHORTEST = (int) (Ticks.PER_SECOND / 250);
        private static final int LONGEST = (int) (Ticks.PER_SECOND / 20);

        @Override
        public LongSupplier frames(long seed) {
            // Random's numbers are specified, so a seed gives the same frames on every JDK.
            Random random = new Random(seed);
            return () -> SHORTEST + random.nextInt(LONGEST - SHORTEST + 1);
        }

        @Override
        public String toString() {
            return "with jitter";
        }
    }
}
