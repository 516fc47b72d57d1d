package org.copra2d.scheduler;

import java.util.ArrayList;
import java.util.function.Consumer;

/** The paused entries of attached agendas, in no order. No step looks at them: they are kept so that tools find them. */
final class StoppedEntries {
    private final ArrayList<Entry> entries = new ArrayList<>();

    void makeRoom() {
        entries.ensureCapacity(entries.size() + 1);
    }

    void add(Entry entry) {
        entry.slot = entries.size();
        entries.add(entry);
    }

    void remove(Entry entry) {
        Entry last = entries.remove(entries.size() - 1);
        if (last != entry) {
            last.slot = entry.slot;
            entries.set(last.slot, last);
        }
    }

    void forEachEntry(Consumer<Entry> visitor) {
        entries.forEach(visitor);
    }
}
