package org.copra2d.internal.math;

import java.util.random.RandomGenerator;

/** The SplitMix64 generator. It is written out because recordings rely on its numbers never changing. */
public final class GameRandom implements RandomGenerator {
    private long seed;
    private long state;
    private long draws;
    private long sideSeeds;

    /** Returns the seed that it last started from. */
    public long seed() {
        return seed;
    }

    /** Returns how many longs a Director's generator has drawn since it was seeded. */
    public static long drawsOf(RandomGenerator directors) {
        return ((GameRandom) directors).draws;
    }

    /** Returns a new seed for what is only seen. It follows from the Director's seed, and takes none of its numbers. */
    public static long sideSeedOf(RandomGenerator directors) {
        GameRandom random = (GameRandom) directors;
        return mix(mix(~random.seed) + ++random.sideSeeds);
    }

    /** Starts afresh from a seed. */
    public void setSeed(long newSeed) {
        seed = newSeed;
        state = newSeed;
        draws = 0;
        sideSeeds = 0;
    }

    /** Returns all that decides the numbers to come. */
    public long state() {
        return state;
    }

    /** Goes on from a {@link #state()}. */
    public void setState(long newState) {
        state = newState;
    }

    @Override
    public long nextLong() {
        draws++;
        state += 0x9E3779B97F4A7C15L;
        return mix(state);
    }

    private static long mix(long state) {
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
