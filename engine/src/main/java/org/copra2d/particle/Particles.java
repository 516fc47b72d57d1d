package org.copra2d.particle;

import java.util.Arrays;

/**
 * One system's living particles, oldest first, in flat arrays that only grow. The order never changes, so particles
 * that overlap do not flicker when another dies.
 *
 * <p>A particle lies at its offset from its origin, which is where the emitter was at its birth. Its colour, size and spin
 * follow from the share of its life that has gone by, so only its motion is stepped.
 */
final class Particles {
    // Where a particle's numbers are, among its FLOATS. A change is that of its whole life.
    static final int SHARE_LIVED = 0;
    static final int SHARE_PER_SECOND = 1;
    static final int ORIGIN_X = 2;
    static final int ORIGIN_Y = 3;
    static final int X = 4;
    static final int Y = 5;
    static final int SIZE = 6;
    static final int SIZE_CHANGE = 7;
    static final int SPIN = 8;
    static final int SPIN_CHANGE = 9;

    // In gravity mode.
    static final int SPEED_X = 10;
    static final int SPEED_Y = 11;
    static final int RADIAL = 12;
    static final int TANGENTIAL = 13;

    // In radius mode.
    static final int ANGLE = 10;
    static final int ANGLE_CHANGE = 11;
    static final int RADIUS = 12;
    static final int RADIUS_CHANGE = 13;

    static final int FLOATS = 14;

    float[] numbers = {};

    /** Each one's first colour in the upper half and its last in the lower, as {@code 0xAARRGGBB}. */
    long[] colors = {};

    int count;

    /** Makes room for so many in all, and for some more unless that passes {@code most}. */
    void reserve(int needed, int most) {
        if (needed > colors.length) {
            int room = Math.max(needed, Math.min(most, 2 * colors.length));
            numbers = Arrays.copyOf(numbers, room * FLOATS);
            colors = Arrays.copyOf(colors, room);
        }
    }

    /** Makes all older by a step, removes those whose life is over, and moves the rest. */
    void advance(Mover mover, float seconds) {
        mover.setStep(seconds);
        float[] all = numbers;
        int kept = 0;
        int runStart = 0;
        for (int i = 0, at = 0; i < count; i++, at += FLOATS) {
            all[at + SHARE_LIVED] += all[at + SHARE_PER_SECOND] * seconds;
            if (all[at + SHARE_LIVED] < 1) {
                mover.move(all, at);
            } else {
                kept = keep(runStart, i, kept);
                runStart = i + 1;
            }
        }
        count = keep(runStart, count, kept);
    }

    /** Removes the oldest, so that at most so many are left. */
    void trim(int most) {
        count = keep(Math.max(0, count - most), count, 0);
    }

    /** Moves a run of particles down to a place, and returns the place after them. */
    private int keep(int from, int end, int to) {
        if (from != to) {
            System.arraycopy(numbers, from * FLOATS, numbers, to * FLOATS, (end - from) * FLOATS);
            System.arraycopy(colors, from, colors, to, end - from);
        }
        return to + end - from;
    }
}
