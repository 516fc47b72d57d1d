package org.copra2d.internal.shape;

import java.util.Arrays;

/** A list of ints that allocates only to grow. */
public final class IntList {
    private int[] items = {};
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return items[index];
    }

    void set(int index, int item) {
        items[index] = item;
    }

    void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, Math.max(8, 2 * size));
        }
        items[size++] = item;
    }

    void insert(int index, int item) {
        add(item);
        System.arraycopy(items, index, items, index + 1, size - 1 - index);
        items[index] = item;
    }

    void remove(int index) {
        System.arraycopy(items, index + 1, items, index, --size - index);
    }

    /** Keeps only the first so many. */
    public void truncate(int count) {
        size = count;
    }
}
