package org.copra2d.camera;

/**
 * A camera's shaking, as a function of its clock alone. So it is the same at any frame rate and in a replay, and draws no
 * random number. Of the shakes that overlap, the one that is strongest at the moment counts.
 */
final class Shake {
    private static final double SWINGS_PER_SECOND = 24;

    /** With more shakes at once, a new one takes the place of the weakest. */
    private static final int SLOTS = 8;

    private final double[] strengths = new double[SLOTS];
    private final double[] durations = new double[SLOTS];
    private final double[] ends = new double[SLOTS];

    void add(double strength, double seconds, double now) {
        int weakest = 0;
        for (int slot = 1; slot < SLOTS; slot++) {
            weakest = strengthOf(slot, now) < strengthOf(weakest, now) ? slot : weakest;
        }
        strengths[weakest] = strength;
        durations[weakest] = seconds;
        ends[weakest] = now + seconds;
    }

    void stop() {
        for (int slot = 0; slot < SLOTS; slot++) {
            strengths[slot] = 0;
        }
    }

    double strength(double now) {
        double strongest = 0;
        for (int slot = 0; slot < SLOTS; slot++) {
            strongest = Math.max(strongest, strengthOf(slot, now));
        }
        return strongest;
    }

    /** Returns how far the picture has swung along axis 0 or 1, from -1 to 1. */
    static double swing(int axis, double now) {
        // The axes keep different time, or the picture would only move along a diagonal.
        double swings = now * SWINGS_PER_SECOND * (axis == 0 ? 1 : 0.83) + 0.25;
        long turn = (long) swings;
        double share = swings - turn;
        double from = turningPoint(axis, turn);
        return from + (turningPoint(axis, turn + 1) - from) * share * share * (3 - 2 * share);
    }

    /** They lie on alternate sides, from 0.4 to 1 out. */
    private static double turningPoint(int axis, long turn) {
        long mixed = (2 * turn + axis + 1) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xBF58476D1CE4E5B9L;
        double distance = 0.4 + 0.6 * (mixed >>> 11) * 0x1p-53;
        return turn % 2 == 0 ? distance : -distance;
    }

    private double strengthOf(int slot, double now) {
        return now < ends[slot] && durations[slot] > 0 ? strengths[slot] * (ends[slot] - now) / durations[slot] : 0;
    }
}
