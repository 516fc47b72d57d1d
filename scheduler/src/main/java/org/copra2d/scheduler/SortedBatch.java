package org.copra2d.scheduler;

import java.util.Arrays;

/**
 * Items that are gathered, and then sorted by a key and a unique tie-breaker. An item is known by the order in which it
 * was added, and only those numbers move.
 *
 * <p>The sort deals a range into about as many buckets as it has items and recurses into crowded ones. Keys that are
 * spread out, as due times are, take linear time, and any input takes at most 22 linear passes, since each pass uses
 * up six bits or more of the two longs. It allocates only to grow, which {@code Arrays.sort} does not promise.
 */
final class SortedBatch {
    private static final int SMALL = 32;

    // By item.
    private long[] keys = new long[0];
    private long[] ties = new long[0];

    private int[] items = new int[0];
    private int[] spare = new int[0];
    private int[] bucketStarts = new int[0];
    private int size;

    int size() {
        return size;
    }

    /** Returns the item that has this rank. */
    int item(int rank) {
        return items[rank];
    }

    long key(int rank) {
        return keys[items[rank]];
    }

    long tie(int rank) {
        return ties[items[rank]];
    }

    void clear() {
        size = 0;
    }

    void add(long key, long tie) {
        if (size == items.length) {
            grow();
        }
        keys[size] = key;
        ties[size] = tie;
        items[size] = size;
        size++;
    }

    void sort() {
        sort(0, size, keys);
    }

    private void sort(int from, int to, long[] by) {
        if (to - from <= SMALL) {
            insertionSort(from, to);
            return;
        }
        long min = Long.MAX_VALUE;
        long max = Long.MIN_VALUE;
        for (int i = from; i < to; i++) {
            min = Math.min(min, by[items[i]]);
            max = Math.max(max, by[items[i]]);
        }
        if (min == max) {
            if (by == keys) {
                sort(from, to, ties);
            }
            return;
        }
        int bucketBits = 32 - Integer.numberOfLeadingZeros(to - from);
        int shift = Math.max(0, 64 - Long.numberOfLeadingZeros(max - min) - bucketBits);
        if (deal(from, to, by, min, shift, (int) ((max - min) >>> shift) + 1) <= SMALL) {
            // No item is far from its place, and one pass over all is faster than one for each bucket.
            insertionSort(from, to);
            return;
        }
        int start = from;
        for (int i = from + 1; i <= to; i++) {
            if (i == to || (by[items[i]] - min) >>> shift != (by[items[start]] - min) >>> shift) {
                sort(start, i, by);
                start = i;
            }
        }
    }

    /** Returns the number of items in the fullest bucket. */
    private int deal(int from, int to, long[] by, long min, int shift, int buckets) {
        Arrays.fill(bucketStarts, 0, buckets, 0);
        for (int i = from; i < to; i++) {
            spare[i] = items[i];
            bucketStarts[(int) ((by[items[i]] - min) >>> shift)]++;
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
            items[bucketStarts[(int) ((by[spare[i]] - min) >>> shift)]++] = spare[i];
        }
        return fullest;
    }

    private void insertionSort(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            int item = items[i];
            int j = i;
            for (; j > from && comesBefore(item, items[j - 1]); j--) {
                items[j] = items[j - 1];
            }
            items[j] = item;
        }
    }

    private boolean comesBefore(int item, int other) {
        return keys[item] <= keys[other] && (keys[item] != keys[other] || ties[item] < ties[other]);
    }

    private void grow() {
        int capacity = Math.max(8, size * 2);
        keys = Arrays.copyOf(keys, capacity);
        ties = Arrays.copyOf(ties, capacity);
        items = Arrays.copyOf(items, capacity);
        spare = new int[capacity];
        bucketStarts = new int[2 * capacity];
    }
}
