package org.copra2d.scene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first child in drawing order with a tag or a name, in constant time. A parent has one from the first such
 * lookup among many children. Those that share a key are kept in a binary heap, so a change to one takes O(log n) at
 * most, and a change of z allocates nothing.
 */
final class ChildIndex {
    /** Up to this many children, looking at each is as quick. */
    static final int MAX_SEARCHED = 16;

    /** A child's place among those with one key. */
    static final class Entry {
        private final Node child;
        private final Object key;
        private final List<Entry> heap;
        private int position;

        private Entry(Node child, Object key, List<Entry> heap) {
            this.child = child;
            this.key = key;
            this.heap = heap;
        }
    }

    /** A key is an Integer for a tag, and a String for a name. */
    private final Map<Object, List<Entry>> heaps = new HashMap<>();

    ChildIndex(Children children) {
        for (int i = 0; i < children.end(); i++) {
            Node child = children.at(i);
            if (child != null) {
                add(child);
            }
        }
    }

    @Nullable
    Node first(Object key) {
        List<Entry> heap = heaps.get(key);
        return heap == null ? null : heap.get(0).child;
    }

    void add(Node child) {
        Place place = child.place;
        place.byTag = place.tag == Node.NO_TAG ? null : enter(child, place.tag);
        place.byName = place.name.isEmpty() ? null : enter(child, place.name);
    }

    void remove(Node child) {
        strike(child.place.byTag);
        strike(child.place.byName);
        child.place.byTag = null;
        child.place.byName = null;
    }

    /** Must follow each change of a child's z or arrival, before the next. */
    static void reordered(Node child) {
        settle(child.place.byTag);
        settle(child.place.byName);
    }

    private Entry enter(Node child, Object key) {
        Entry entry = new Entry(child, key, heaps.computeIfAbsent(key, absent -> new ArrayList<>(1)));
        entry.position = entry.heap.size();
        entry.heap.add(entry);
        settle(entry);
        return entry;
    }

    private void strike(@Nullable Entry entry) {
        if (entry == null) {
            return;
        }
        Entry last = entry.heap.remove(entry.heap.size() - 1);
        if (last != entry) {
            put(last, entry.position);
            settle(last);
        } else if (entry.heap.isEmpty()) {
            heaps.remove(entry.key);
        }
    }

    /** Moves an entry up or down its heap to where it belongs. */
    private static void settle(@Nullable Entry entry) {
        if (entry == null) {
            return;
        }
        List<Entry> heap = entry.heap;
        int position = entry.position;
        while (position > 0 && precedes(entry, heap.get((position - 1) / 2))) {
            put(heap.get((position - 1) / 2), position);
            position = (position - 1) / 2;
        }
        for (int below = 2 * position + 1; below < heap.size(); below = 2 * position + 1) {
            if (below + 1 < heap.size() && precedes(heap.get(below + 1), heap.get(below))) {
                below++;
            }
            if (!precedes(heap.get(below), entry)) {
                break;
            }
            put(heap.get(below), position);
            position = below;
        }
        if (position != entry.position) {
            put(entry, position);
        }
    }

    private static boolean precedes(Entry a, Entry b) {
        return Children.compare(a.child, b.child) < 0;
    }

    private static void put(Entry entry, int position) {
        entry.heap.set(position, entry);
        entry.position = position;
    }
}
