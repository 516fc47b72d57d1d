package org.copra2d.internal.font;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A map from ints to entries that any thread reads with no lock and no garbage. Writers must take turns. A reader
 * may miss what another thread has just added, so it looks again under the writers' lock.
 */
public final class IntTable<E extends IntTable.Entry> {
    /** All that a reader needs from an entry must be in final fields. */
    public abstract static class Entry {
        final int key;

        /** Takes the key that it is filed under. */
        protected Entry(int key) {
            this.key = key;
        }
    }

    /** The entries with small keys, each at its key. */
    private final @Nullable Entry[] direct;

    /** The others, by open addressing. It is never more than half full. */
    private @Nullable Entry[] slots = new Entry[1];

    private int size;

    /** Makes a table that finds the keys from 0 up to {@code directKeys} soonest. */
    public IntTable(int directKeys) {
        direct = new Entry[directKeys];
    }

    /** Returns the entry with a key, or null. */
    @SuppressWarnings("unchecked")
    public @Nullable E get(int key) {
        return (E) (key >= 0 && key < direct.length ? direct[key] : probe(key));
    }

    private @Nullable Entry probe(int key) {
        @Nullable Entry[] table = slots;
        for (int at = home(key); ; at++) {
            Entry entry = table[at & (table.length - 1)];
            if (entry == null || entry.key == key) {
                return entry;
            }
        }
    }

    /** Adds an entry for a key that has none. */
    public void add(E entry) {
        size++;
        if (entry.key >= 0 && entry.key < direct.length) {
            direct[entry.key] = entry;
            return;
        }
        while (2 * size > slots.length) {
            @Nullable Entry[] larger = new Entry[2 * slots.length];
            for (Entry old : slots) {
                if (old != null) {
                    put(old, larger);
                }
            }
            slots = larger;
        }
        put(entry, slots);
    }

    int size() {
        return size;
    }

    /** Returns a copy of the entries, in no order. */
    @SuppressWarnings("unchecked")
    public List<E> toList() {
        return Stream.concat(Arrays.stream(direct), Arrays.stream(slots))
                .filter(Objects::nonNull)
                .map(entry -> (E) entry)
                .toList();
    }

    /** Removes all the entries. */
    public void clear() {
        Arrays.fill(direct, null);
        slots = new Entry[1];
        size = 0;
    }

    private static void put(Entry entry, @Nullable Entry[] table) {
        int at = home(entry.key);
        while (table[at & (table.length - 1)] != null) {
            at++;
        }
        table[at & (table.length - 1)] = entry;
    }

    /** Leaves gaps between neighbours, so that two stretches of keys that land on each other make no long chain. */
    private static int home(int key) {
        return 7 * key;
    }
}
