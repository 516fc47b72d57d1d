package org.copra2d.scene;

import java.util.Arrays;

/** Counts the holes in an array, to find its n-th element without closing them. A Fenwick tree: both take O(log n). */
final class Holes {
    /** At i, the holes among the {@code i & -i} indexes before i. */
    private final int[] counts;

    /** Starts with no hole, for an array whose length is a power of two. */
    Holes(int length) {
        counts = new int[length];
    }

    void add(int index) {
        for (int i = index + 1; i < counts.length; i += i & -i) {
            counts[i]++;
        }
    }

    /** Returns the index of the element that has {@code place} others before it. */
    int indexOf(int place) {
        int index = 0;
        int toPass = place;
        for (int span = counts.length / 2; span > 0; span /= 2) {
            int elements = span - counts[index + span];
            if (elements <= toPass) {
                toPass -= elements;
                index += span;
            }
        }
        return index;
    }

    /** Forgets the holes, which all lie before {@code end}, in time proportional to that. */
    void clear(int end) {
        Arrays.fill(counts, 0, end, 0);
        for (int i = end; i < counts.length; i += i & -i) {
            counts[i] = 0;
        }
    }
}
