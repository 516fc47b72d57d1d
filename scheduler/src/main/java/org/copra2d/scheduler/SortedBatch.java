package org.copra2d.scheduler;

import java.util.Arrays;

/**
 * Integer ids that are gathered, and then sorted by a key and a unique tie-breaker.
 *
 * <p>The sort deals a range into about as many buckets as it has items and recurses into crowded ones. Keys that are
 * spread out, as due times are, take linear time, and any input takes at most 26 linear passes, since each pass uses
 * up five bits or more of the two longs. It allocates only to grow, which {@code Arrays.sort} does not promise.
 */
final class SortedBatch {
    private static final int SMALL = 32;

    private long[] keys = new long[0];
    private long[] ties = new long[0];
    private int[] ids = new int[0];
    private long[] spareKeys = new long[0];
    private long[] spareTies = new long[0];
    private int[] spareIds = new int[0];
    private int[] bucketStarts = new int[0];
    private int size;

    int size() {
        return size;
    }

    long key(int index) {
        return keys[index];
    }

    long tie(int index) {
        return ties[index];
    }

    int id(int index) {
        return ids[index];
    }

    void clear() {
        size = 0;
    }

    void add(long key, long tie, int id) {
        if (size == ids.length) {
            grow();
        }
        keys[size] = key;
        ties[size] = tie;
        ids[size++] = id;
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
            min = Math.min(min, by[i]);
            max = Math.max(max, by[i]);
        }
        if (min == max) {
            if (by == keys) {
                sort(from, to, ties);
            }
            return;
        }
        int bucketBits = 32 - Integer.numberOfLeadingZeros(to - from);
        int shift = Math.max(0, 64 - Long.numberOfLeadingZeros(max - min) - bucketBits);
        if (deal(from, to, by, min, shift, 1 << bucketBits) <= SMALL) {
            // No item is far from its place, and one pass over all is faster than one for each bucket.
            insertionSort(from, to);
            return;
        }
        int start = from;
        for (int i = from + 1; i <= to; i++) {
            if (i == to || (by[i] - min) >>> shift != (by[start] - min) >>> shift) {
                sort(start, i, by);
                start = i;
            }
        }
    }

    /** Returns the number of items in the fullest bucket. */
    private int deal(int from, int to, long[] by, long min, int shift, int buckets) {
        Arrays.fill(bucketStarts, 0, buckets + 1, 0);
        for (int i = from; i < to; i++) {
            bucketStarts[(int) ((by[i] - min) >>> shift) + 1]++;
        }
        int fullest = 0;
        int total = 0;
        for (int bucket = 1; bucket <= buckets; bucket++) {
            fullest = Math.max(fullest, bucketStarts[bucket]);
            total += bucketStarts[bucket];
            bucketStarts[bucket] = total;
        }
        for (int i = from; i < to; i++) {
            int target = bucketStarts[(int) ((by[i] - min) >>> shift)]++;
            spareKeys[target] = keys[i];
            spareTies[target] = ties[i];
            spareIds[target] = ids[i];
        }
        System.arraycopy(spareKeys, 0, keys, from, to - from);
        System.arraycopy(spareTies, 0, ties, from, to - from);
        System.arraycopy(spareIds, 0, ids, from, to - from);
        return fullest;
    }

    private void insertionSort(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long key = keys[i];
            if (keys[i - 1] < key) {
                continue;
            }
            long tie = ties[i];
            int id = ids[i];
            int j = i;
            for (; j > from && (keys[j - 1] > key || (keys[j - 1] == key && ties[j - 1] > tie)); j--) {
                keys[j] = keys[j - 1];
                ties[j] = ties[j - 1];
                ids[j] = ids[j - 1];
            }
            keys[j] = key;
            ties[j] = tie;
            ids[j] = id;
        }
    }

    private void grow() {
        int capacity = Math.max(8, size * 2);
        keys = Arrays.copyOf(keys, capacity);
        ties = Arrays.copyOf(ties, capacity);
        ids = Arrays.copyOf(ids, capacity);
        spareKeys = new long[capacity];
        spareTies = new long[capacity];
        spareIds = new int[capacity];
        bucketStarts = new int[2 * capacity + 1];
    }
}
