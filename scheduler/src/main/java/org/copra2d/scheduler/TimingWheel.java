package org.copra2d.scheduler;

import java.util.Arrays;

/**
 * Integer ids that wait for a time, in a hierarchical timing wheel.
 *
 * <p>There are five levels of 512 buckets. A bucket spans 3 ms on the lowest level and 512 times more on each next
 * one, which covers every long. An id waits on the lowest level that reaches its time, so a bucket never mixes laps,
 * and it moves down when the clock enters its bucket, at most four times in all.
 *
 * <p>Adding and removing take constant time. Advancing visits only the buckets that the clock has passed or is in, at
 * most 512 a level however far it jumps, and compares exact times, so the buckets' width never shows. The lists are
 * linked through one primitive array, which spares the garbage collector's write barriers and allocates only to grow.
 */
final class TimingWheel {
    /** Hears of ids whose time has come, in no particular order. They have left the wheel but are still reserved. */
    interface Expiry {
        void expired(int id, long time);
    }

    private static final int LEVELS = 5;
    private static final int BUCKET_BITS = 9;
    private static final int BUCKETS = 1 << BUCKET_BITS;
    private static final int LOWEST_SHIFT = 21;
    private static final int NONE = -1;

    // An id's record: its time in two halves, the next id, and the previous id or, for a first, ~bucket.
    private static final int HIGH = 0;
    private static final int LOW = 1;
    private static final int NEXT = 2;
    private static final int PREVIOUS = 3;
    private static final int STRIDE = 4;

    private final int[] firsts = new int[LEVELS * BUCKETS];
    private int[] records = new int[0];
    private int used;
    private int firstFree = NONE;
    private long now;

    TimingWheel() {
        Arrays.fill(firsts, NONE);
    }

    /** Returns an id that is not in use. Ids are dense: they stay below the most that were ever in use at once. */
    int reserve() {
        if (firstFree != NONE) {
            int id = firstFree;
            firstFree = records[id * STRIDE + NEXT];
            return id;
        }
        if (used * STRIDE == records.length) {
            records = Arrays.copyOf(records, (used + used / 2 + 8) * STRIDE);
        }
        return used++;
    }

    /** Gives back an id that is not waiting. */
    void free(int id) {
        records[id * STRIDE + NEXT] = firstFree;
        firstFree = id;
    }

    /** Makes a reserved id wait. If its time has passed, the next advance reports it. */
    void add(int id, long time) {
        int bucket = bucketFor(Math.max(time, now));
        int next = firsts[bucket];
        int at = id * STRIDE;
        records[at + HIGH] = (int) (time >> 32);
        records[at + LOW] = (int) time;
        records[at + NEXT] = next;
        records[at + PREVIOUS] = ~bucket;
        if (next != NONE) {
            records[next * STRIDE + PREVIOUS] = id;
        }
        firsts[bucket] = id;
    }

    /** Takes out an id that is waiting. It stays reserved. */
    void remove(int id) {
        int next = records[id * STRIDE + NEXT];
        int previous = records[id * STRIDE + PREVIOUS];
        if (previous < 0) {
            firsts[~previous] = next;
        } else {
            records[previous * STRIDE + NEXT] = next;
        }
        if (next != NONE) {
            records[next * STRIDE + PREVIOUS] = previous;
        }
    }

    /** Moves the clock to {@code time} and reports what has expired. The listener must not change the wheel. */
    void advance(long time, Expiry expiry) {
        long before = now;
        now = time;
        for (int level = 0; level < LEVELS; level++) {
            int shift = LOWEST_SHIFT + level * BUCKET_BITS;
            // Only on the lowest level can anything wait in the bucket that the clock was already in.
            long from = (before >> shift) + (level == 0 ? 0 : 1);
            long to = Math.min(time >> shift, (before >> shift) + BUCKETS - 1);
            for (long passed = from; passed <= to; passed++) {
                drain(level * BUCKETS + (int) (passed % BUCKETS), expiry);
            }
        }
    }

    private void drain(int bucket, Expiry expiry) {
        int id = firsts[bucket];
        firsts[bucket] = NONE;
        while (id != NONE) {
            int at = id * STRIDE;
            int next = records[at + NEXT];
            long time = ((long) records[at + HIGH] << 32) | Integer.toUnsignedLong(records[at + LOW]);
            if (time <= now) {
                expiry.expired(id, time);
            } else {
                add(id, time);
            }
            id = next;
        }
    }

    private int bucketFor(long time) {
        int level = 0;
        int shift = LOWEST_SHIFT;
        while ((time >> shift) - (now >> shift) >= BUCKETS) {
            level++;
            shift += BUCKET_BITS;
        }
        return level * BUCKETS + ((int) (time >> shift) & (BUCKETS - 1));
    }
}
