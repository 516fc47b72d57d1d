package org.copra2d.scheduler;

import java.util.Arrays;
import java.util.function.IntPredicate;

/**
 * Slots that wait for their due times, in a hierarchical timing wheel.
 *
 * <p>There are six levels of 512 buckets. A bucket spans 3 ms on the lowest level and 256 times more on each next one,
 * which covers every long. A slot waits on the lowest level that reaches its time, so a bucket never mixes laps. A level
 * reaches as far as two buckets of the one above. So while the clock is in one of those, the next can be moved down a
 * little at a time, and no step has to move all of it. A slot moves at most five times.
 *
 * <p>Adding takes constant time. Advancing visits only the buckets that the clock has passed, is in or comes to next,
 * at most 512 a level however far it jumps, and compares exact times, so the buckets' width never shows. A bucket is a
 * list with links one way, so a slot cannot be taken out alone.
 */
final class TimingWheel {
    private static final int LEVELS = 6;
    private static final int LEVEL_BITS = 8;
    private static final int BUCKETS = 2 << LEVEL_BITS;
    private static final int LOWEST_SHIFT = 21;
    private static final int END = -1;
    private static final int NOT_WAITING = -2;

    private final TimerRows rows;

    // By bucket, once there are slots.
    private int[] firsts = new int[0];
    private int[] sizes = new int[0];

    /** By slot: the next in its bucket. */
    private int[] links = new int[0];

    private long now;

    TimingWheel(TimerRows rows) {
        this.rows = rows;
    }

    void growTo(int capacity) {
        int old = links.length;
        if (old == 0) {
            sizes = new int[LEVELS * BUCKETS];
            firsts = new int[sizes.length];
            Arrays.fill(firsts, END);
        }
        links = Arrays.copyOf(links, capacity);
        Arrays.fill(links, old, capacity, NOT_WAITING);
    }

    boolean isWaiting(int slot) {
        return links[slot] != NOT_WAITING;
    }

    /** Makes a slot wait that is not waiting. If its time has passed, the next advance reports it. */
    void add(int slot, long due) {
        int bucket = bucketFor(Math.max(due, now));
        links[slot] = firsts[bucket];
        firsts[bucket] = slot;
        sizes[bucket]++;
    }

    /** Takes out the waiting slots that {@code drop} accepts. It takes time in proportion to all slots. */
    void removeIf(IntPredicate drop) {
        Arrays.fill(firsts, END);
        Arrays.fill(sizes, 0);
        for (int slot = 0; slot < links.length; slot++) {
            if (isWaiting(slot) && drop.test(slot)) {
                links[slot] = NOT_WAITING;
            } else if (isWaiting(slot)) {
                add(slot, rows.due(slot));
            }
        }
    }

    /** Moves the clock of an empty wheel. */
    void skipTo(long time) {
        now = time;
    }

    /** Moves the clock to {@code time}, and the slots that have come due to {@code expired}, by due time and place. */
    void advance(long time, SortedBatch expired) {
        long before = now;
        now = time;
        for (int level = 0; level < LEVELS; level++) {
            int shift = LOWEST_SHIFT + level * LEVEL_BITS;
            // Only on the lowest level can anything wait in the bucket that the clock was already in.
            long from = (before >> shift) + (level == 0 ? 0 : 1);
            long to = Math.min(time >> shift, (before >> shift) + BUCKETS - 1);
            for (long passed = from; passed <= to; passed++) {
                int bucket = bucket(level, passed);
                drain(bucket, sizes[bucket], expired);
            }
        }
        for (int level = 1; level < LEVELS; level++) {
            lowerNextBucket(level, before, expired);
        }
    }

    /** Moves down as large a share of the bucket as the clock has just covered of the way to it. */
    private void lowerNextBucket(int level, long before, SortedBatch expired) {
        int shift = LOWEST_SHIFT + level * LEVEL_BITS;
        long next = (now >> shift) + 1;
        int bucket = bucket(level, next);
        if (sizes[bucket] > 0) {
            double share = (double) (now - before) / ((next << shift) - before);
            drain(bucket, (int) (sizes[bucket] * share), expired);
        }
    }

    /** Reports or files anew so many of a bucket's slots. Unless that is all of them, none may belong there again. */
    private void drain(int bucket, int count, SortedBatch expired) {
        int slot = firsts[bucket];
        firsts[bucket] = END;
        sizes[bucket] -= count;
        for (int i = 0; i < count; i++) {
            int following = links[slot];
            long due = rows.due(slot);
            if (due <= now) {
                links[slot] = NOT_WAITING;
                expired.add(due, rows.place(slot), slot);
            } else {
                add(slot, due);
            }
            slot = following;
        }
        if (slot != END) {
            firsts[bucket] = slot;
        }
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
