package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves the new entries of a {@link CallList} to their slots, and closes its holes.
 *
 * <p>One that goes last stays where it is. Another pushes its neighbours to the nearest hole, which for a resumed entry
 * is its own. When holes are too far away, the rest are merged in with one pass that leaves a hole after every 64
 * entries, for those that come later. So a step costs O(n) at most, and usually O(log n) for each new entry.
 */
final class ListOrder {
    private static final int ENTRIES_PER_GAP = 64;
    private static final int LONGEST_PUSH = 32 * ENTRIES_PER_GAP;

    /** What finding a slot costs, counted in pushed entries. */
    private static final int SEARCH_COST = 16;

    private final CallList list;
    private final SortedBatch batch = new SortedBatch();
    private final List<Entry> newcomers = new ArrayList<>();

    // By ordered slot, so that a search fetches no entry. A hole has values that keep these in order.
    private int[] priorities = new int[0];
    private long[] places = new long[0];

    private int holes;

    ListOrder(CallList list) {
        this.list = list;
    }

    void growTo(int capacity) {
        priorities = Arrays.copyOf(priorities, capacity);
        places = Arrays.copyOf(places, capacity);
    }

    void countHole() {
        holes++;
    }

    /** Puts the whole list in order. */
    void update() {
        while (list.ordered < list.size && goesLast(entryAt(list.ordered))) {
            setKey(list.ordered, entryAt(list.ordered));
            list.ordered++;
        }
        if (list.ordered < list.size) {
            insertNewcomers();
        }
        // Waiting for a quarter makes closing a hole take constant time on average.
        if (holes * 4L > list.ordered) {
            closeHoles();
            renumber(0, list.ordered);
        }
        list.size = list.ordered;
    }

    private void insertNewcomers() {
        for (int slot = list.ordered; slot < list.size; slot++) {
            Entry entry = entryAt(slot);
            list.entries[slot] = null;
            batch.add(entry.priority(), entry.place);
            newcomers.add(entry);
        }
        batch.sort();
        int rank = 0;
        for (int budget = list.size; rank < batch.size() && budget > 0; rank++) {
            int pushed = insert(newcomer(rank));
            if (pushed < 0) {
                break;
            }
            budget -= SEARCH_COST + pushed;
        }
        if (rank < batch.size()) {
            merge(rank);
        }
        batch.clear();
        newcomers.clear();
    }

    /** Returns the number of entries that it has pushed aside, or -1 if no hole is near. The end counts as one. */
    private int insert(Entry entry) {
        int after = firstAfter(entry, list.ordered);
        for (int distance = 0; distance <= LONGEST_PUSH; distance++) {
            int below = after - 1 - distance;
            int above = after + distance;
            if (below >= 0 && list.entries[below] == null) {
                holes--;
                move(below + 1, after, -1);
                put(after - 1, entry);
                renumber(below, after);
                return distance;
            }
            if (list.entries[above] == null) {
                if (above == list.ordered) {
                    list.ordered++;
                } else {
                    holes--;
                }
                move(after, above, 1);
                put(after, entry);
                renumber(after, above + 1);
                return distance;
            }
        }
        return -1;
    }

    /** Merges in the newcomers from a rank on. It works from the back, so nothing is overwritten before it has moved. */
    private void merge(int firstRank) {
        closeHoles();
        int unmoved = list.ordered;
        int count = unmoved + batch.size() - firstRank;
        holes = (count - 1) / ENTRIES_PER_GAP;
        list.reserve(count + holes);
        list.ordered = count + holes;
        for (int rank = batch.size() - 1; rank >= firstRank; rank--) {
            Entry entry = newcomer(rank);
            int from = unmoved;
            while (from > 0 && comesAfter(from - 1, entry)) {
                from--;
            }
            spread(from, unmoved, rank - firstRank + 1);
            put(slotWithGaps(from + rank - firstRank), entry);
            unmoved = from;
        }
        spread(0, unmoved, 0);
        for (int gap = ENTRIES_PER_GAP; gap < list.ordered; gap += ENTRIES_PER_GAP + 1) {
            move(gap + 1, gap + 2, -1);
            clear(gap, gap + 1);
        }
        renumber(0, list.ordered);
    }

    /** Moves a run of entries up by the newcomers and the gaps that come before them. */
    private void spread(int from, int to, int newcomersBefore) {
        for (int end = to; end > from; ) {
            int start = Math.max(from, end - 1 - (end - 1 + newcomersBefore) % ENTRIES_PER_GAP);
            move(start, end, slotWithGaps(start + newcomersBefore) - start);
            end = start;
        }
    }

    private static int slotWithGaps(int index) {
        return index + index / ENTRIES_PER_GAP;
    }

    private void closeHoles() {
        int kept = 0;
        int runStart = 0;
        for (int slot = 0; slot <= list.ordered; slot++) {
            if (slot == list.ordered || list.entries[slot] == null) {
                move(runStart, slot, kept - runStart);
                kept += slot - runStart;
                runStart = slot + 1;
            }
        }
        clear(kept, list.ordered);
        list.ordered = kept;
        holes = 0;
    }

    /** Copies in bulk, since the garbage collector makes each single store of a reference costly. */
    private void move(int from, int to, int by) {
        if (from < to && by != 0) {
            System.arraycopy(list.entries, from, list.entries, from + by, to - from);
            System.arraycopy(list.callbacks, from, list.callbacks, from + by, to - from);
            System.arraycopy(priorities, from, priorities, from + by, to - from);
            System.arraycopy(places, from, places, from + by, to - from);
        }
    }

    private void clear(int from, int to) {
        Arrays.fill(list.entries, from, to, null);
        Arrays.fill(list.callbacks, from, to, null);
    }

    /** Tells the entries of a range where they are. */
    private void renumber(int from, int to) {
        @Nullable Entry[] entries = list.entries;
        for (int slot = from; slot < to; slot++) {
            Entry entry = entries[slot];
            if (entry != null) {
                entry.slot = slot;
            }
        }
    }

    private void put(int slot, Entry entry) {
        list.entries[slot] = entry;
        list.callbacks[slot] = null;
        setKey(slot, entry);
    }

    private void setKey(int slot, Entry entry) {
        priorities[slot] = entry.priority();
        places[slot] = entry.place;
    }

    /** Not so for one that comes back to its own hole. */
    private boolean goesLast(Entry entry) {
        int last = list.ordered - 1;
        return last < 0 || (!comesAfter(last, entry) && places[last] != entry.place);
    }

    private boolean comesAfter(int slot, Entry entry) {
        int priority = entry.priority();
        return priorities[slot] != priority ? priorities[slot] > priority : places[slot] > entry.place;
    }

    private int firstAfter(Entry entry, int end) {
        int low = 0;
        int high = end;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (comesAfter(middle, entry)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private Entry entryAt(int slot) {
        return requireNonNull(list.entries[slot]);
    }

    private Entry newcomer(int rank) {
        return newcomers.get(batch.item(rank));
    }
}
