package org.copra2d.scene;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Counts the holes in an array, to find its n-th element without closing them. It is a Fenwick tree, so a change or a
 * lookup takes O(log n), and a lookup next to the last one mostly takes a single step.
 */
final class Holes {
    private static final int NOWHERE = -2;

    /** At i, the holes among the {@code i & -i} indexes before i. */
    private int[] counts = new int[0];

    /** How much of the array has been counted: a power of two, or 0. */
    private int counted;

    private int lastPlace = NOWHERE;
    private int lastIndex;

    /** Counts a hole that has opened at an index, with 1, or that has gone from there, with -1. */
    void add(int index, int change) {
        lastPlace = NOWHERE;
        for (int i = index + 1; i < counted; i += i & -i) {
            counts[i] += change;
        }
    }

    /** Has the holes counted afresh at the next lookup. */
    void forget() {
        lastPlace = NOWHERE;
        counted = 0;
    }

    /** Returns the index of the element that has {@code place} others before it. It must lie before {@code end}. */
    int indexOf(int place, @Nullable Node[] array, int end) {
        if (counted < end) {
            count(array, end);
        }
        int step = place - lastPlace;
        lastIndex = Math.abs(step) <= 1 && array[lastIndex + step] != null ? lastIndex + step : search(place);
        lastPlace = place;
        return lastIndex;
    }

    private int search(int place) {
        int index = 0;
        int toPass = place;
        for (int span = counted / 2; span > 0; span /= 2) {
            int elements = span - counts[index + span];
            if (elements <= toPass) {
                toPass -= elements;
                index += span;
            }
        }
        return index;
    }

    private void count(@Nullable Node[] array, int end) {
        counted = 2 * Integer.highestOneBit(end);
        if (counts.length < counted) {
            counts = new int[counted];
        }
        Arrays.fill(counts, 0, counted, 0);
        for (int i = 1; i < counted; i++) {
            if (i <= end && array[i - 1] == null) {
                counts[i]++;
            }
            if (i + (i & -i) < counted) {
                counts[i + (i & -i)] += counts[i];
            }
        }
    }
}
