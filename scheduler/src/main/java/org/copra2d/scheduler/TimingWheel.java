package org.copra2d.scheduler;

import java.util.function.IntPredicate;

/**
 * Timers' slots that wait for their due times, in a hierarchical timing wheel.
 *
 * <p>There are six levels of 512 buckets. A bucket spans 3 ms on the lowest level and 256 times more on each next one,
 * which covers every long. A slot waits on the lowest level that reaches its time, so a bucket never mixes laps. A level
 * reaches as far as two buckets of the one above. So while the clock is in one of those, the next can be moved down a
 * little at a time, and no step has to move all of it. A slot moves at most five times.
 *
 * <p>Adding takes constant time. Advancing visits only the buckets that the clock has passed, is in or comes to next,
 * at most 512 a level however far it jumps, and compares exact times, so the buckets' width never shows. The wheel does
 * not note where a slot waits, so one cannot be taken out alone.
 */
final class TimingWheel {
    /**
     * Is given back what was added, once its time has come, in no particular order. It must not change the wheel.
     * An interval above 97 s comes back as 0.
     */
    interface Expiry {
        void expired(int slot, long due, long place, long interval);
    }

    private static final int LEVELS = 6;
    private static final int LEVEL_BITS = 8;
    private static final int BUCKETS = 2 << LEVEL_BITS;
    private static final int LOWEST_SHIFT = 21;

    private final Buckets buckets = new Buckets(LEVELS * BUCKETS);
    private final Expiry expiry;
    private long now;

    TimingWheel(Expiry expiry) {
        this.expiry = expiry;
    }

    /** Allocates what one more slot may need. */
    void makeRoom() {
        buckets.makeRoom();
    }

    /** Makes a slot wait. If its time has passed, the next advance reports it. */
    void add(int slot, long due, long place, long interval) {
        buckets.push(bucketFor(Math.max(due, now)), slot, due, place, interval);
    }

    /** Takes out the slots that {@code drop} accepts, in time proportional to all of them. */
    void removeIf(IntPredicate drop) {
        for (int bucket = 0; bucket < LEVELS * BUCKETS; bucket++) {
            for (int top = buckets.take(bucket); top != 0; top = buckets.freeChunk(bucket, top)) {
                for (int item = Buckets.chunkStart(top); item < top; item++) {
                    int slot = buckets.slot(item);
                    if (!drop.test(slot)) {
                        buckets.push(bucket, slot, buckets.due(item), buckets.place(item), buckets.interval(item));
                    }
                }
            }
        }
    }

    /** Moves the clock of an empty wheel. */
    void skipTo(long time) {
        now = time;
    }

    /** Moves the clock to {@code time}, and reports what has come due. */
    void advance(long time) {
        long before = now;
        now = time;
        for (int level = 0; level < LEVELS; level++) {
            int shift = LOWEST_SHIFT + level * LEVEL_BITS;
            // Only on the lowest level can anything wait in the bucket that the clock was already in.
            long from = (before >> shift) + (level == 0 ? 0 : 1);
            long to = Math.min(time >> shift, (before >> shift) + BUCKETS - 1);
            for (long passed = from; passed <= to; passed++) {
                int bucket = bucket(level, passed);
                int top = buckets.take(bucket);
                buckets.prefetch(top);
                while (top != 0) {
                    top = drainChunk(bucket, top);
                }
            }
        }
        for (int level = 1; level < LEVELS; level++) {
            lowerNextBucket(level, before);
        }
    }

    /** Moves down as large a share of the bucket as the clock has just covered of the way to it. */
    private void lowerNextBucket(int level, long before) {
        int shift = LOWEST_SHIFT + level * LEVEL_BITS;
        long next = (now >> shift) + 1;
        int bucket = bucket(level, next);
        if (buckets.chunkCount(bucket) > 0) {
            double share = (double) (now - before) / ((next << shift) - before);
            int top = buckets.take(bucket);
            for (int chunks = (int) (buckets.chunkCount(bucket) * share); chunks > 0; chunks--) {
                top = drainChunk(bucket, top);
            }
            buckets.restore(bucket, top);
        }
    }

    /** Reports or files anew the items of one chunk, and returns the top below it. */
    private int drainChunk(int bucket, int top) {
        for (int item = Buckets.chunkStart(top); item < top; item++) {
            long due = buckets.due(item);
            if (due <= now) {
                expiry.expired(buckets.slot(item), due, buckets.place(item), buckets.interval(item));
            } else {
                add(buckets.slot(item), due, buckets.place(item), buckets.interval(item));
            }
        }
        return buckets.freeChunk(bucket, top);
    }

    private int bucketFor(long time) {
        int level = 0;
        int shift = LOWEST_SHIFT;
        while ((time >> shift) - (now >> shift) >= BUCKETS) {
            level++;
            shift += LEVEL_BITS;
        }
        return bucket(level, time >> shift);
    }

    private static int bucket(int level, long number) {
        return level * BUCKETS + ((int) number & (BUCKETS - 1));
    }
}
