package org.copra2d.scheduler;

import java.util.Arrays;

/**
 * Items that are gathered, and then sorted by a key and a tie-breaker. An item is known by the order in which it was
 * added, and only those numbers move.
 *
 * <p>The sort deals a range into about as many buckets as it has items, by the leading bits in which they differ, and
 * recurses into crowded ones. Keys that are spread out, as due times are, take one round, and any input takes at most
 * 22, since each uses up six bits or more of the two longs. It allocates only to grow, which {@code Arrays.sort} does
 * not promise.
 */
final class SortedBatch {
    private static final int SMALL = 32;
    private static final long ITEM = 0xFFFF_FFFFL;

    // By item.
    private long[] keys = new long[0];
    private long[] ties = new long[0];

    /** By rank: the item in the low half, and in the high half its leading bits, which settle most comparisons. */
    private long[] sorted = new long[0];

    private long[] spare = new long[0];
    private int[] bucketStarts = new int[0];
    private int size;

    int size() {
        return size;
    }

    /** Returns the item that has this rank. */
    int item(int rank) {
        return (int) sorted[rank];
    }

    long key(int item) {
        return keys[item];
    }

    long tie(int item) {
        return ties[item];
    }

    void clear() {
        size = 0;
    }

    void add(long key, long tie) {
        int item = size;
        if (item == sorted.length) {
            grow();
        }
        keys[item] = key;
        ties[item] = tie;
        sorted[item] = item;
        size = item + 1;
    }

    void sort() {
        sort(0, size);
    }

    private void sort(int from, int to) {
        if (to - from <= SMALL) {
            insertionSort(from, to);
        } else if (noteLeadingBits(from, to)) {
            int shift = Long.SIZE - 1 - width(to - from);
            if (deal(from, to, shift) <= SMALL) {
                // No item is far from its place, and one pass over all is faster than one for each bucket.
                swapNeighbours(from, to);
                insertionSort(from, to);
            } else {
                sortEachBucket(from, to, shift);
            }
        }
    }

    /** Copies a range to {@link #spare} with its leading bits, unless all its items are equal. */
    private boolean noteLeadingBits(int from, int to) {
        long minKey = Long.MAX_VALUE;
        long maxKey = Long.MIN_VALUE;
        long minTie = Long.MAX_VALUE;
        long maxTie = Long.MIN_VALUE;
        for (int i = from; i < to; i++) {
            minKey = Math.min(minKey, keys[item(i)]);
            maxKey = Math.max(maxKey, keys[item(i)]);
            minTie = Math.min(minTie, ties[item(i)]);
            maxTie = Math.max(maxTie, ties[item(i)]);
        }
        int keyBits = width(maxKey - minKey);
        int tieBits = width(maxTie - minTie);
        int tieShift = Math.min(keyBits, Long.SIZE - 1);
        for (int i = from; i < to; i++) {
            long key = (keys[item(i)] - minKey) << (Long.SIZE - keyBits);
            long tie = (ties[item(i)] - minTie) << (Long.SIZE - tieBits);
            spare[i] = ((key | tie >>> tieShift) >>> 1 & ~ITEM) | (sorted[i] & ITEM);
        }
        return keyBits + tieBits > 0;
    }

    /** Brings a range back from {@link #spare} by buckets, and returns the number of items in the fullest. */
    private int deal(int from, int to, int shift) {
        int buckets = 1 << (Long.SIZE - 1 - shift);
        Arrays.fill(bucketStarts, 0, buckets, 0);
        for (int i = from; i < to; i++) {
            bucketStarts[(int) (spare[i] >>> shift)]++;
        }
        int fullest = 0;
        int start = from;
        for (int bucket = 0; bucket < buckets; bucket++) {
            int count = bucketStarts[bucket];
            fullest = Math.max(fullest, count);
            bucketStarts[bucket] = start;
            start += count;
        }
        for (int i = from; i < to; i++) {
            sorted[bucketStarts[(int) (spare[i] >>> shift)]++] = spare[i];
        }
        return fullest;
    }

    private void sortEachBucket(int from, int to, int shift) {
        int start = from;
        for (int i = from + 1; i <= to; i++) {
            if (i == to || sorted[i] >>> shift != sorted[start] >>> shift) {
                sort(start, i);
                start = i;
            }
        }
    }

    /** One pass of a bubble sort. It has no branch to mispredict, and leaves the insertion sort little to do. */
    private void swapNeighbours(int from, int to) {
        long carried = sorted[from];
        for (int i = from + 1; i < to; i++) {
            long difference = sorted[i] - carried;
            long ifSwapped = difference & difference >> (Long.SIZE - 1);
            sorted[i - 1] = carried + ifSwapped;
            carried = sorted[i] - ifSwapped;
        }
        sorted[to - 1] = carried;
    }

    private void insertionSort(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long item = sorted[i];
            int j = i;
            for (; j > from && comesBefore(item, sorted[j - 1]); j--) {
                sorted[j] = sorted[j - 1];
            }
            sorted[j] = item;
        }
    }

    private boolean comesBefore(long one, long other) {
        if ((one ^ other) > ITEM) {
            return one < other;
        }
        int a = (int) one;
        int b = (int) other;
        return keys[a] != keys[b] ? keys[a] < keys[b] : ties[a] < ties[b];
    }

    private static int width(long unsigned) {
        return Long.SIZE - Long.numberOfLeadingZeros(unsigned);
    }

    private void grow() {
        int capacity = Math.max(8, size * 2);
        keys = Arrays.copyOf(keys, capacity);
        ties = Arrays.copyOf(ties, capacity);
        spare = new long[capacity];
        bucketStarts = new int[2 * capacity];
        sorted = Arrays.copyOf(sorted, capacity);
    }
}
