package org.copra2d.scheduler;

import java.util.Arrays;

/**
 * Integer ids that wait for a time, once or in a {@link Recurrence}, in a hierarchical timing wheel.
 *
 * <p>There are six levels of 512 buckets. A bucket spans 3 ms on the lowest level and 256 times more on each next one,
 * which covers every long. An id waits on the lowest level that reaches its time, so a bucket never mixes laps. A level
 * reaches as far as two buckets of the one above. So while the clock is in one of those, the next can be moved down a
 * little at a time, and no step has to move all of it. An id moves at most five times.
 *
 * <p>Adding and removing take constant time. Advancing visits only the buckets that the clock has passed, is in or
 * comes to next, at most 512 a level however far it jumps, and compares exact times, so the buckets' width never shows.
 */
final class TimingWheel {
    /** Hears of ids whose time has come, in no particular order. It must not change the wheel. */
    interface Expiry {
        /** The id has left the wheel but is still reserved. It had no recurrence, or is too late to keep it. */
        void expired(int id, long time, long tie, long recurrence);

        /** The id has kept its recurrence, and already waits for its next time. */
        void repeated(int id, long time, long tie, long recurrence);
    }

    private static final int LEVELS = 6;
    private static final int LEVEL_BITS = 8;
    private static final int BUCKETS = 2 << LEVEL_BITS;
    private static final int LOWEST_SHIFT = 21;
    private static final int EXPIRED = -1;

    private final Buckets buckets = new Buckets(LEVELS * BUCKETS);
    private final IdPool ids = new IdPool();

    /** By id in use: its item, or {@link #EXPIRED}. */
    private int[] items = new int[0];

    private long now;

    /** Allocates what one more id needs. */
    void makeRoom() {
        ids.makeRoom();
        if (items.length < ids.capacity()) {
            items = Arrays.copyOf(items, ids.capacity());
        }
        buckets.makeRoom();
    }

    /** Returns an id that is not in use, below {@link #capacity()}. */
    int reserve() {
        makeRoom();
        return ids.take();
    }

    int capacity() {
        return items.length;
    }

    /** Makes an id wait that is newly reserved or has expired. If its time has passed, the next advance reports it. */
    void add(int id, long time, long tie, long recurrence) {
        int item = buckets.push(bucketFor(Math.max(time, now)));
        buckets.put(item, id, time, tie, recurrence);
        items[id] = item;
    }

    /** Tells whether an id has expired, and has been neither added again nor freed. */
    boolean hasExpired(int id) {
        return items[id] == EXPIRED;
    }

    /** Has a waiting id expire once only, and returns the recurrence that it had. */
    long dropRecurrence(int id) {
        int item = items[id];
        long recurrence = buckets.recurrence(item);
        buckets.put(item, id, buckets.time(item), buckets.tie(item), Recurrence.NONE);
        return recurrence;
    }

    /** Has an id expire at once, unreported, if it has not. */
    void expire(int id) {
        int item = items[id];
        if (item != EXPIRED) {
            items[buckets.remove(item)] = item;
            items[id] = EXPIRED;
        }
    }

    /** Gives back an id that is waiting or has expired. */
    void free(int id) {
        expire(id);
        items[id] = 0;
        ids.free(id);
    }

    /** Moves the clock to {@code time} and reports what has come due. */
    void advance(long time, Expiry expiry) {
        long before = now;
        now = time;
        for (int level = 0; level < LEVELS && !ids.isEmpty(); level++) {
            int shift = LOWEST_SHIFT + level * LEVEL_BITS;
            // Only on the lowest level can anything wait in the bucket that the clock was already in.
            long from = (before >> shift) + (level == 0 ? 0 : 1);
            long to = Math.min(time >> shift, (before >> shift) + BUCKETS - 1);
            for (long passed = from; passed <= to; passed++) {
                int top = buckets.take(bucket(level, passed));
                buckets.fetch(top);
                while (top != 0) {
                    top = drainChunk(top, expiry);
                }
            }
        }
        for (int level = 1; level < LEVELS && !ids.isEmpty(); level++) {
            lowerNextBucket(level, before, expiry);
        }
    }

    /** Moves down as large a share of the bucket as the clock has just covered of the way to it. */
    private void lowerNextBucket(int level, long before, Expiry expiry) {
        int shift = LOWEST_SHIFT + level * LEVEL_BITS;
        long next = (now >> shift) + 1;
        int bucket = bucket(level, next);
        if (buckets.chunkCount(bucket) > 0) {
            double share = (double) (now - before) / ((next << shift) - before);
            int top = buckets.take(bucket);
            for (int chunks = (int) (buckets.chunkCount(bucket) * share); chunks > 0; chunks--) {
                top = drainChunk(top, expiry);
            }
            buckets.restore(bucket, top);
        }
    }

    /** Reports or files anew the items of one chunk, and returns the top below it. */
    private int drainChunk(int top, Expiry expiry) {
        for (int item = Buckets.chunkStart(top); item < top; item++) {
            int id = buckets.id(item);
            long time = buckets.time(item);
            long tie = buckets.tie(item);
            long recurrence = buckets.recurrence(item);
            if (time <= now) {
                long next = Recurrence.of(Recurrence.interval(recurrence), now - time);
                if (next == Recurrence.NONE) {
                    items[id] = EXPIRED;
                    expiry.expired(id, time, tie, recurrence);
                    continue;
                }
                expiry.repeated(id, time, tie, recurrence);
                time += Recurrence.interval(recurrence);
                recurrence = next;
            }
            add(id, time, tie, recurrence);
        }
        return buckets.freeChunk(top);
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
