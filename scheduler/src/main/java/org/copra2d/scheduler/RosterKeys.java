package org.copra2d.scheduler;

import java.util.Arrays;

/**
 * The priority and place at each index of a {@link Roster}, so that it is searched without fetching its entries. A hole
 * keeps those of the entry that has left it, so they are always in order.
 */
final class RosterKeys {
    private int[] priorities = new int[0];
    private long[] places = new long[0];

    void setLength(int length) {
        priorities = Arrays.copyOf(priorities, length);
        places = Arrays.copyOf(places, length);
    }

    void set(int index, Entry entry) {
        priorities[index] = entry.priority();
        places[index] = entry.place;
    }

    void copy(int from, int to, int count) {
        System.arraycopy(priorities, from, priorities, to, count);
        System.arraycopy(places, from, places, to, count);
    }

    boolean comesAfter(int index, Entry entry) {
        int priority = entry.priority();
        return priorities[index] != priority ? priorities[index] > priority : places[index] > entry.place;
    }

    /** Returns the first index that comes after an entry, or else {@code end}, which must be above 0. */
    int firstAfter(Entry entry, int end) {
        int low = comesAfter(end - 1, entry) ? 0 : end;
        int high = end;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (comesAfter(middle, entry)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
