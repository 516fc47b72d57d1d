package org.copra2d.scene;

import java.util.random.RandomGenerator;

/** The SplitMix64 generator. It is written out because recordings rely on its numbers never changing. */
final class GameRandom implements RandomGenerator {
    private long seed;
    private long state;
    private long draws;

    long seed() {
        return seed;
    }

    long draws() {
        return draws;
    }

    void setSeed(long newSeed) {
        seed = newSeed;
        state = newSeed;
        draws = 0;
    }

    @Override
    public long nextLong() {
        draws++;
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
