package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * An agenda's entries, oldest first, linked through the entries themselves. Most owners have a few, and those are
 * searched one by one; an index is built only for an owner with many, so every operation takes constant time.
 *
 * <p>An agenda is its list, and does not have one, since every node would pay for the further object.
 */
abstract sealed class EntryList permits Agenda {
    private static final int MAX_UNINDEXED = 8;

    /** Its {@code previous} is the last entry. */
    private @Nullable Entry first;

    private @Nullable TimerIndex index;
    private int size;

    @Nullable
    final Entry firstEntry() {
        return first;
    }

    final void link(Entry entry) {
        if (first == null) {
            entry.previous = entry;
            first = entry;
        } else {
            Entry last = requireNonNull(first.previous);
            last.next = entry;
            entry.previous = last;
            first.previous = entry;
        }
        size++;
        if (index != null) {
            addTo(index, entry);
        }
    }

    final void unlink(Entry entry) {
        Entry before = entry.previous;
        Entry after = entry.next;
        if (entry == first) {
            first = after;
        } else {
            requireNonNull(before).next = after;
        }
        Entry linkedBack = after != null ? after : first;
        if (linkedBack != null) {
            linkedBack.previous = before;
        }
        entry.previous = null;
        entry.next = null;
        if (--size == 0) {
            index = null;
        } else if (index != null && entry instanceof Timer timer && timer.name != null) {
            index.remove(timer);
        }
    }

    @Nullable
    final Timer named(Object name, Object receiver) {
        if (index == null && size > MAX_UNINDEXED) {
            index = new TimerIndex();
            for (Entry entry = first; entry != null; entry = entry.next) {
                addTo(index, entry);
            }
        }
        if (index != null) {
            return index.find(name, receiver);
        }
        for (Entry entry = first; entry != null; entry = entry.next) {
            if (entry instanceof Timer timer && timer.isNamed(name, receiver)) {
                return timer;
            }
        }
        return null;
    }

    private static void addTo(TimerIndex index, Entry entry) {
        if (entry instanceof Timer timer && timer.name != null) {
            index.add(timer);
        }
    }
}
