package org.copra2d.internal.font;

import org.jspecify.annotations.Nullable;

/**
 * A map from characters to entries that any thread reads with no lock and no garbage. Writers must take turns. A reader
 * may miss what another thread has just added, so it looks again under the writers' lock.
 */
final class CharacterTable<E extends CharacterTable.Entry> {
    /** All that a reader needs from an entry must be in final fields. */
    abstract static class Entry {
        final int character;

        Entry(int character) {
            this.character = character;
        }
    }

    /** Open addressing, never more than half full. */
    private @Nullable Entry[] slots = new Entry[1];

    private int size;

    @SuppressWarnings("unchecked")
    @Nullable
    E get(int character) {
        @Nullable Entry[] table = slots;
        for (int at = home(character); ; at++) {
            Entry entry = table[at & (table.length - 1)];
            if (entry == null || entry.character == character) {
                return (E) entry;
            }
        }
    }

    /** Adds an entry for a character that has none. */
    void add(E entry) {
        size++;
        if (2 * size > slots.length) {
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

    void clear() {
        slots = new Entry[1];
        size = 0;
    }

    private static void put(Entry entry, @Nullable Entry[] table) {
        int at = home(entry.character);
        while (table[at & (table.length - 1)] != null) {
            at++;
        }
        table[at & (table.length - 1)] = entry;
    }

    /** Leaves gaps between neighbours, so that two alphabets that land on each other make no long chain. */
    private static int home(int character) {
        return 7 * character;
    }
}
