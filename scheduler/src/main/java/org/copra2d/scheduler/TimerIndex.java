package org.copra2d.scheduler;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The named timers of an owner that has many, by name and receiver. It is a table with linear probing and no object
 * for an entry, since a {@code HashMap} would add half to the size of each timer.
 */
final class TimerIndex {
    private @Nullable Timer[] cells = new Timer[32];
    private int size;

    @Nullable
    Timer find(Object name, Object receiver) {
        for (int cell = home(name, receiver); ; cell = after(cell)) {
            Timer timer = cells[cell];
            if (timer == null || timer.isNamed(name, receiver)) {
                return timer;
            }
        }
    }

    void add(Timer timer) {
        if (++size > cells.length / 4 * 3) {
            @Nullable Timer[] old = cells;
            cells = new Timer[old.length * 2];
            for (Timer kept : old) {
                if (kept != null) {
                    put(kept);
                }
            }
        }
        put(timer);
    }

    /** Moves later timers of the same run back into the gap, so that no search ever meets one. */
    void remove(Timer timer) {
        int gap = home(timer);
        while (cells[gap] != timer) {
            gap = after(gap);
        }
        int mask = cells.length - 1;
        int cell = after(gap);
        for (Timer later = cells[cell]; later != null; later = cells[cell]) {
            if (((cell - home(later)) & mask) >= ((cell - gap) & mask)) {
                cells[gap] = later;
                gap = cell;
            }
            cell = after(cell);
        }
        cells[gap] = null;
        size--;
    }

    private void put(Timer timer) {
        int cell = home(timer);
        while (cells[cell] != null) {
            cell = after(cell);
        }
        cells[cell] = timer;
    }

    private int after(int cell) {
        return (cell + 1) & (cells.length - 1);
    }

    private int home(Timer timer) {
        return home(Objects.requireNonNull(timer.name), timer.receiver);
    }

    /** Multiplying by the golden ratio spreads hash codes that follow one another, as those of numbered keys do. */
    private int home(Object name, Object receiver) {
        int hash = (31 * name.hashCode() + System.identityHashCode(receiver)) * 0x9E3779B9;
        return hash >>> Integer.numberOfLeadingZeros(cells.length - 1);
    }
}
