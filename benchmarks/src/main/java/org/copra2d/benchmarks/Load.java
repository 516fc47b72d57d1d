package org.copra2d.benchmarks;

import java.util.SplittableRandom;

/** How often the timers of a benchmark are due. */
public enum Load {
    /** Every 1 to 60 s, so that nearly all of them wait in any one step. */
    WAITING(1000, 60_000),

    /** Every 0.05 to 0.5 s, so that about one in twelve is due in every step. */
    BUSY(50, 500);

    private final int shortestMillis;
    private final int longestMillis;

    Load(int shortestMillis, int longestMillis) {
        this.shortestMillis = shortestMillis;
        this.longestMillis = longestMillis;
    }

    /** Returns the same intervals every time, in milliseconds. */
    int[] intervals(int count) {
        return new SplittableRandom(1)
                .ints(count, shortestMillis, longestMillis + 1)
                .toArray();
    }
}
