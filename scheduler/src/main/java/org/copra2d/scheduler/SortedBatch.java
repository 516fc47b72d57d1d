package org.copra2d.scheduler;

import java.util.Arrays;

/**
 * Integers that are gathered, and then sorted by a key and a tie-breaker.
 *
 * <p>It is a radix sort on the two leading digits in which the keys differ, with digits so wide that few items share
 * both. Those that do are sorted again, by later digits and then by the tie-breaker. Keys that are spread out, as due
 * times are, take one round, and no input takes more than 16. It allocates only to grow, which {@code Arrays.sort} does
 * not promise.
 */
final class SortedBatch {
    private static final int SMALL = 24;
    private static final int WIDEST_DIGIT = 11;

    // By item, which is the order of adding.
    private long[] keys = new long[0];
    private long[] ties = new long[0];
    private int[] values = new int[0];

    /** By rank: the item in the low half, and its two digits in the high half. */
    private long[] sorted = new long[0];

    private long[] spare = new long[0];
    private int[] starts = new int[0];
    private int size;

    int size() {
        return size;
    }

    long key(int rank) {
        return keys[(int) sorted[rank]];
    }

    long tie(int rank) {
        return ties[(int) sorted[rank]];
    }

    int value(int rank) {
        return values[(int) sorted[rank]];
    }

    void clear() {
        size = 0;
    }

    void add(long key, long tie, int value) {
        int item = size;
        if (item == sorted.length) {
            grow();
        }
        keys[item] = key;
        ties[item] = tie;
        values[item] = value;
        sorted[item] = item;
        size = item + 1;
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
            long key = by[(int) sorted[i]];
            min = Math.min(min, key);
            max = Math.max(max, key);
        }
        if (min != max) {
            int bits = digitBits(to - from);
            int shift = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(max - min) - 2 * bits);
            sortByDigits(from, to, by, min, shift, bits);
            sortEquals(from, to, by);
        } else if (by == keys) {
            sort(from, to, ties);
        }
    }

    private static int digitBits(int count) {
        return Math.min(WIDEST_DIGIT, (Integer.SIZE - Integer.numberOfLeadingZeros(count)) / 2 + 2);
    }

    private void sortByDigits(int from, int to, long[] by, long min, int shift, int bits) {
        int radix = 1 << bits;
        Arrays.fill(starts, 0, 2 * radix, 0);
        for (int i = from; i < to; i++) {
            int item = (int) sorted[i];
            int digits = (int) ((by[item] - min) >>> shift);
            sorted[i] = (long) digits << Integer.SIZE | item;
            starts[digits & (radix - 1)]++;
            starts[radix + (digits >>> bits)]++;
        }
        deal(sorted, spare, from, to, Integer.SIZE, radix, 0);
        deal(spare, sorted, from, to, Integer.SIZE + bits, radix, radix);
    }

    /** Orders a range by one digit, whose counts are in {@link #starts} from {@code first} on, and keeps equals' order. */
    private void deal(long[] source, long[] target, int from, int to, int shift, int radix, int first) {
        int[] next = starts;
        int start = from;
        for (int digit = first; digit < first + radix; digit++) {
            int count = next[digit];
            next[digit] = start;
            start += count;
        }
        for (int i = from; i < to; i++) {
            long item = source[i];
            target[next[first + ((int) (item >>> shift) & (radix - 1))]++] = item;
        }
    }

    /** Sorts each run of items that have the same two digits. */
    private void sortEquals(int from, int to, long[] by) {
        for (int start = from; start < to - 1; start++) {
            long digits = sorted[start] >>> Integer.SIZE;
            if (sorted[start + 1] >>> Integer.SIZE == digits) {
                int end = start + 2;
                while (end < to && sorted[end] >>> Integer.SIZE == digits) {
                    end++;
                }
                sort(start, end, by);
                start = end - 1;
            }
        }
    }

    private void insertionSort(int from, int to) {
        for (int i = from + 1; i < to; i++) {
            long item = sorted[i];
            int j = i;
            for (; j > from && comesBefore((int) item, (int) sorted[j - 1]); j--) {
                sorted[j] = sorted[j - 1];
            }
            sorted[j] = item;
        }
    }

    private boolean comesBefore(int item, int other) {
        return keys[item] != keys[other] ? keys[item] < keys[other] : ties[item] < ties[other];
    }

    private void grow() {
        int capacity = Math.max(8, size * 2);
        keys = Arrays.copyOf(keys, capacity);
        ties = Arrays.copyOf(ties, capacity);
        values = Arrays.copyOf(values, capacity);
        spare = new long[capacity];
        starts = new int[2 << digitBits(capacity)];
        sorted = Arrays.copyOf(sorted, capacity);
    }
}
