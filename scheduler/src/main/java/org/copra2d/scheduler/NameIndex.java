package org.copra2d.scheduler;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The named entries of an owner that has many, by name and receiver. It is a table with linear probing and no node
 * for each, since a {@code HashMap} would add half to the size of each timer.
 *
 * <p>Strings with equal hash codes are easy to make, and a server's keys may come from its players. So once a search
 * has grown long, keys are hashed by their characters, with a seed. Nothing shows the order of the table.
 */
final class NameIndex {
    private static final int LONG_SEARCH = 512;

    private @Nullable Entry[] cells = new Entry[32];
    private int size;
    private boolean byCharacters;

    @Nullable
    Entry find(Object name, @Nullable Object receiver) {
        for (int cell = home(name, receiver); ; cell = after(cell)) {
            Entry entry = cells[cell];
            if (entry == null || entry.isNamed(name, receiver)) {
                return entry;
            }
        }
    }

    void add(Entry entry) {
        if (++size > cells.length / 4 * 3) {
            // Doubling would leave more to spare, and that counts towards the size of every timer.
            rebuild(cells.length + cells.length / 2);
        }
        if (put(entry) > LONG_SEARCH && !byCharacters) {
            byCharacters = true;
            rebuild(cells.length);
        }
    }

    private void rebuild(int length) {
        @Nullable Entry[] old = cells;
        cells = new Entry[length];
        for (Entry kept : old) {
            if (kept != null) {
                put(kept);
            }
        }
    }

    /** Moves later entries of the same run back into the gap, so that no search ever meets one. */
    void remove(Entry entry) {
        int gap = home(entry);
        while (cells[gap] != entry) {
            if (cells[gap] == null) {
                // Adding it was cut short, and the scheduler has halted.
                return;
            }
            gap = after(gap);
        }
        int cell = after(gap);
        for (Entry later = cells[cell]; later != null; later = cells[cell]) {
            if (distance(home(later), cell) >= distance(gap, cell)) {
                cells[gap] = later;
                gap = cell;
            }
            cell = after(cell);
        }
        cells[gap] = null;
        size--;
    }

    /** Returns the number of cells that were taken. */
    private int put(Entry entry) {
        int passed = 0;
        int cell = home(entry);
        for (; cells[cell] != null; passed++) {
            cell = after(cell);
        }
        cells[cell] = entry;
        return passed;
    }

    private int after(int cell) {
        return cell + 1 == cells.length ? 0 : cell + 1;
    }

    private int distance(int from, int to) {
        return to >= from ? to - from : to - from + cells.length;
    }

    private int home(Entry entry) {
        return home(Objects.requireNonNull(entry.name()), entry.receiver());
    }

    /** Multiplying by the golden ratio spreads hash codes that follow one another, as those of numbered keys do. */
    int home(Object name, @Nullable Object receiver) {
        int ofName = byCharacters && name instanceof String key ? seededHash(key) : name.hashCode();
        int hash = (31 * ofName + System.identityHashCode(receiver)) * 0x9E3779B9;
        return (int) ((Integer.toUnsignedLong(hash) * cells.length) >>> Integer.SIZE);
    }

    private int seededHash(String key) {
        long hash = System.identityHashCode(this);
        for (int i = 0; i < key.length(); i++) {
            hash = Long.rotateLeft((hash ^ key.charAt(i)) * 0x9E3779B97F4A7C15L, 32);
        }
        return Long.hashCode(hash);
    }
}
