package org.copra2d.scene;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The children that are out of place in their parent's array: their indexes and new z, in the order in which they got
 * that z. It can also sort all the children, in O(n), without reading a node or allocating.
 */
final class Reorders {
    /** Buckets for this many bits still fit the processor's nearest cache. */
    private static final int MAX_DIGIT_BITS = 12;

    /** Each has a z in its high half and an index in its low half. */
    private long[] entries = new long[4];

    private long[] spare = new long[0];
    private int[] buckets = new int[0];
    private boolean[] listed = new boolean[0];
    private int size;

    int size() {
        return size;
    }

    int indexAt(int entry) {
        return (int) entries[entry];
    }

    int zAt(int entry) {
        return (int) (entries[entry] >> 32);
    }

    void add(int index, int z) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        entries[size++] = entry(index, z);
    }

    void clear() {
        size = 0;
    }

    /**
     * Replaces the entries with one for each child before {@code end}, in drawing order.
     *
     * @param zs the z of the children that have no entry, which are in order among themselves
     */
    void sortAll(@Nullable Node[] nodes, int[] zs, int end) {
        if (listed.length < end) {
            listed = new boolean[nodes.length];
        }
        spare = spare.length < end ? new long[nodes.length] : spare;
        // Gathered from the back, so that it is a child's last entry that counts.
        int first = end;
        for (int i = size - 1; i >= 0; i--) {
            int index = indexAt(i);
            if (!listed[index] && nodes[index] != null) {
                listed[index] = true;
                spare[--first] = entries[i];
            }
        }
        entries = entries.length < end ? new long[nodes.length] : entries;
        size = 0;
        for (int index = 0; index < end; index++) {
            // Written in any case, since a branch here would be mispredicted half the time.
            entries[size] = entry(index, zs[index]);
            size += (nodes[index] != null ? 1 : 0) - (listed[index] ? 1 : 0);
        }
        System.arraycopy(spare, first, entries, size, end - first);
        size += end - first;
        Arrays.fill(listed, 0, end, false);
        sortByZ();
    }

    /** A radix sort, which keeps equals in order. Depths on a screen span so few bits that they take one pass. */
    private void sortByZ() {
        int lowest = Integer.MAX_VALUE;
        int highest = Integer.MIN_VALUE;
        for (int i = 0; i < size; i++) {
            lowest = Math.min(lowest, zAt(i));
            highest = Math.max(highest, zAt(i));
        }
        int bits = bitsOf(highest - lowest);
        int digitBits = Math.min(bits, Math.min(bitsOf(size) + 2, MAX_DIGIT_BITS));
        if (buckets.length < 1 << digitBits) {
            buckets = new int[1 << digitBits];
        }
        for (int shift = 0; shift < bits; shift += digitBits) {
            sortByDigit(lowest, shift, (1 << digitBits) - 1);
        }
    }

    private void sortByDigit(int lowest, int shift, int mask) {
        Arrays.fill(buckets, 0, mask + 1, 0);
        for (int i = 0; i < size; i++) {
            buckets[((zAt(i) - lowest) >>> shift) & mask]++;
        }
        int start = 0;
        for (int digit = 0; digit <= mask; digit++) {
            int inBucket = buckets[digit];
            buckets[digit] = start;
            start += inBucket;
        }
        long[] sorted = spare;
        for (int i = 0; i < size; i++) {
            sorted[buckets[((zAt(i) - lowest) >>> shift) & mask]++] = entries[i];
        }
        spare = entries;
        entries = sorted;
    }

    private static long entry(int index, int z) {
        return ((long) z << 32) | index;
    }

    private static int bitsOf(int unsigned) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(unsigned);
    }
}
