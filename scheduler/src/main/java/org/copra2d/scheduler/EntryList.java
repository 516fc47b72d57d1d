package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * An agenda's entries, oldest first, linked through the entries themselves. Most owners have a few, and those are
 * searched one by one; an owner with many has an index, unless none has a name. So every operation takes constant time
 * on average, and a search changes nothing.
 */
abstract sealed class EntryList extends AgendaClock permits Attachment {
    private static final int MAX_UNINDEXED = 8;

    /** Its {@code previous} is the last entry. */
    private @Nullable Entry first;

    private @Nullable NameIndex index;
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
            addToIndex(entry);
        } else if (size == MAX_UNINDEXED + 1 || (size > MAX_UNINDEXED && entry.name() != null)) {
            for (Entry each = first; each != null; each = each.next) {
                addToIndex(each);
            }
        }
    }

    private void addToIndex(Entry entry) {
        if (entry.name() != null) {
            if (index == null) {
                index = new NameIndex();
            }
            index.add(entry);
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
        } else if (index != null && entry.name() != null) {
            index.remove(entry);
        }
    }

    @Nullable
    final Entry named(Object name, @Nullable Object receiver) {
        if (index != null) {
            return index.find(name, receiver);
        }
        if (size > MAX_UNINDEXED) {
            return null;
        }
        for (Entry entry = first; entry != null; entry = entry.next) {
            if (entry.isNamed(name, receiver)) {
                return entry;
            }
        }
        return null;
    }
}
