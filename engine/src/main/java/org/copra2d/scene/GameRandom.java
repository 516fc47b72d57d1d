package org.copra2d.scene;

import java.util.random.RandomGenerator;

/** The SplitMix64 generator. It is written out because recordings rely on its numbers never changing. */
final class GameRandom implements RandomGenerator {
    private long seed;
    private long state;

    long seed() {
        return seed;
    }

    void setSeed(long newSeed) {
        seed = newSeed;
        state = newSeed;
    }

    @Override
    public long nextLong() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
