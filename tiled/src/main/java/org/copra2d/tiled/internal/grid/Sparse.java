package org.copra2d.tiled.internal.grid;

import org.jspecify.annotations.Nullable;

/** Values at points of an endless grid: a hash table with linear probing, which allocates only to grow. */
public final class Sparse<T> {
    private long[] keys = new long[16];
    private @Nullable Object[] values = new Object[16];
    private int size;

    /** Returns a table with the same values. */
    public Sparse<T> copy() {
        Sparse<T> copy = new Sparse<>();
        copy.keys = keys.clone();
        copy.values = values.clone();
        copy.size = size;
        return copy;
    }

    @SuppressWarnings("unchecked") // Only put fills the array.
    public @Nullable T get(int x, int y) {
        return size == 0 ? null : (T) values[slotOf(key(x, y))];
    }

    public void put(int x, int y, T value) {
        if (2 * size >= keys.length) {
            grow();
        }
        size += insert(key(x, y), value) ? 1 : 0;
    }

    public void remove(int x, int y) {
        int slot = slotOf(key(x, y));
        if (values[slot] == null) {
            return;
        }
        values[slot] = null;
        size--;
        // Those that follow may have passed over this slot.
        for (slot = next(slot); values[slot] != null; slot = next(slot)) {
            Object value = values[slot];
            values[slot] = null;
            insert(keys[slot], value);
        }
    }

    private boolean insert(long key, @Nullable Object value) {
        int slot = slotOf(key);
        boolean added = values[slot] == null;
        keys[slot] = key;
        values[slot] = value;
        return added;
    }

    private void grow() {
        long[] oldKeys = keys;
        @Nullable Object[] oldValues = values;
        keys = new long[2 * oldKeys.length];
        values = new Object[keys.length];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldValues[i] != null) {
                insert(oldKeys[i], oldValues[i]);
            }
        }
    }

    private int slotOf(long key) {
        int slot = (int) ((key * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(keys.length - 1L));
        while (values[slot] != null && keys[slot] != key) {
            slot = next(slot);
        }
        return slot;
    }

    private int next(int slot) {
        return (slot + 1) & (keys.length - 1);
    }

    private static long key(int x, int y) {
        return (long) y * 0x1_0001_9E37L + x;
    }
}
