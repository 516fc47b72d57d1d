package org.copra2d.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.copra2d.math.Affine;
import org.jspecify.annotations.Nullable;

/**
 * Finds a parent's children by their bounding boxes. A parent has one from its first {@link NodeFinder} on.
 *
 * <p>It is a stack of grids in one hash table. Each level's cells are twice as wide as those below, and a child is filed
 * by its lower left corner, at the lowest level whose cells are as large as it is. A child that changes is only noted,
 * through {@link Flags#UNFILED}, and the next search files it again. So a change takes constant time, and a search takes
 * time for the children near it, or for all if that is less.
 *
 * <p>The finest cells double when searches look into many empty ones, and halve when they meet many children in vain. That
 * is judged only after enough work to pay for filing all again.
 */
final class ChildGrid {
    /** A child, and its box when it was last filed. */
    static final class Entry {
        final Node child;
        float minX;
        float minY;
        float maxX;
        float maxY;

        private final long serial;
        private int level = UNFILED;
        private int column;
        private int row;
        private int indexInChanged = UNFILED;
        private @Nullable Entry previous;
        private @Nullable Entry next;

        private Entry(Node child, long serial) {
            this.child = child;
            this.serial = serial;
        }
    }

    private static final int UNFILED = -1;

    // A level's cells are 2 to the power of (level - LEVEL_OF_ONE) wide. The highest holds any float.
    private static final int LEVEL_OF_ONE = 16;
    private static final int LEVELS = LEVEL_OF_ONE + Float.MAX_EXPONENT + 3;

    /** The work for each child after which the cells' size is judged, and how lopsided it must be to change that. */
    private static final int WORK_PER_TUNING = 32;

    private static final int LOPSIDED = 4;

    /** A search looks into about this many cells on a level, however large they are. */
    private static final int UNAVOIDABLE_CELLS = 4;

    /** Up to this many results are sorted by insertion. */
    private static final int FEW = 32;

    private final Map<Node, Entry> entries = new IdentityHashMap<>();
    private final List<Entry> changed = new ArrayList<>();
    private final int[] counts = new int[LEVELS];
    private final Affine toParent = new Affine();
    private @Nullable Entry[] buckets = new Entry[16];
    private Entry[] found = new Entry[16];
    private Entry[] spare = new Entry[16];
    private int foundCount;
    private long serials;
    private int finest = LEVEL_OF_ONE + 6;
    private int coarsest;

    // Since the last tuning.
    private long extraCells;
    private long misses;
    private long searches;

    // What the search under way looks for.
    private float left;
    private float bottom;
    private float right;
    private float top;

    static ChildGrid of(Node parent) {
        Extras extras = Extras.of(parent);
        if (extras.grid == null) {
            extras.grid = new ChildGrid();
            Tree.childrenOf(parent).forEach(child -> added(parent, child));
        }
        return extras.grid;
    }

    static void added(Node parent, Node child) {
        ChildGrid grid = gridOf(parent);
        if (grid != null) {
            Entry entry = new Entry(child, grid.serials++);
            grid.entries.put(child, entry);
            grid.note(entry);
            FoundNodes.markFound(child);
        }
    }

    static void removed(Node parent, Node child) {
        ChildGrid grid = gridOf(parent);
        if (grid != null) {
            grid.forget(Objects.requireNonNull(grid.entries.remove(child)));
            child.flags |= Flags.UNFILED;
        }
    }

    /** Follows the first change of a child's box since it was filed. */
    static void changed(Node child) {
        ChildGrid grid = gridOf(child.parent);
        if (grid != null) {
            grid.note(Objects.requireNonNull(grid.entries.get(child)));
        }
    }

    private static @Nullable ChildGrid gridOf(@Nullable Node parent) {
        return parent == null || parent.extras == null ? null : parent.extras.grid;
    }

    /** Returns how many boxes overlap or touch a rectangle. {@link #found} gives them, oldest first. */
    int search(float minX, float minY, float maxX, float maxY) {
        fileChanged();
        left = minX;
        bottom = minY;
        right = maxX;
        top = maxY;
        foundCount = 0;
        searches++;
        if (!searchCells()) {
            searchAll();
        }
        sortFound(0, foundCount);
        return foundCount;
    }

    Entry found(int index) {
        return found[index];
    }

    /** Lets go of the results, so that they keep no removed child alive. */
    void endSearch() {
        Arrays.fill(found, 0, foundCount, null);
        Arrays.fill(spare, 0, foundCount > FEW ? foundCount : 0, null);
    }

    /** Gives up, and returns false, if there are more cells to look into than children. */
    private boolean searchCells() {
        double cellsLeft = entries.size();
        for (int level = finest; level <= coarsest; level++) {
            if (counts[level] == 0) {
                continue;
            }
            long firstColumn = cellOf(left, level) - 1L;
            long firstRow = cellOf(bottom, level) - 1L;
            long lastColumn = cellOf(right, level);
            long lastRow = cellOf(top, level);
            double cells = (lastColumn - firstColumn + 1.0) * (lastRow - firstRow + 1.0);
            cellsLeft -= cells;
            if (cellsLeft < 0) {
                return false;
            }
            extraCells += (long) cells - UNAVOIDABLE_CELLS;
            for (long row = firstRow; row <= lastRow; row++) {
                for (long column = firstColumn; column <= lastColumn; column++) {
                    searchCell(level, column, row);
                }
            }
        }
        return true;
    }

    private void searchCell(int level, long column, long row) {
        for (Entry entry = buckets[bucketOf(level, (int) column, (int) row)]; entry != null; entry = entry.next) {
            if (entry.column == column && entry.row == row && entry.level == level) {
                misses += !offer(entry) && level == finest ? 1 : 0;
            }
        }
    }

    private void searchAll() {
        Arrays.fill(found, 0, foundCount, null);
        foundCount = 0;
        for (Entry first : buckets) {
            for (Entry entry = first; entry != null; entry = entry.next) {
                extraCells += offer(entry) ? 0 : 1;
            }
        }
    }

    private boolean offer(Entry entry) {
        if (!(entry.minX <= right && left <= entry.maxX && entry.minY <= top && bottom <= entry.maxY)) {
            return false;
        }
        if (foundCount == found.length) {
            found = Arrays.copyOf(found, 2 * foundCount);
            spare = new Entry[2 * foundCount];
        }
        found[foundCount++] = entry;
        return true;
    }

    /** A merge sort, since the JDK's allocates. */
    private void sortFound(int from, int to) {
        if (to - from <= FEW) {
            for (int i = from + 1; i < to; i++) {
                Entry entry = found[i];
                int at = i;
                for (; at > from && found[at - 1].serial > entry.serial; at--) {
                    found[at] = found[at - 1];
                }
                found[at] = entry;
            }
            return;
        }
        int middle = (from + to) >>> 1;
        sortFound(from, middle);
        sortFound(middle, to);
        System.arraycopy(found, from, spare, from, to - from);
        for (int at = from, low = from, high = middle; at < to; at++) {
            boolean lowFirst = high == to || (low < middle && spare[low].serial < spare[high].serial);
            found[at] = lowFirst ? spare[low++] : spare[high++];
        }
    }

    private void note(Entry entry) {
        if (entry.indexInChanged == UNFILED) {
            entry.indexInChanged = changed.size();
            changed.add(entry);
        }
    }

    private void forget(Entry entry) {
        unlink(entry);
        if (entry.indexInChanged != UNFILED) {
            Entry last = changed.remove(changed.size() - 1);
            if (last != entry) {
                changed.set(entry.indexInChanged, last);
                last.indexInChanged = entry.indexInChanged;
            }
        }
    }

    private void fileChanged() {
        int length = Integer.highestOneBit(Math.max(entries.size(), 4)) * 4;
        int wanted = tunedFinest();
        if (wanted != finest || length > buckets.length || length * 8L < buckets.length) {
            startAgain(wanted, length);
        }
        for (int i = 0; i < changed.size(); i++) {
            file(changed.get(i));
        }
        changed.clear();
    }

    private int tunedFinest() {
        if (extraCells + misses < WORK_PER_TUNING * (entries.size() + 16L)) {
            return finest;
        }
        long cells = extraCells + UNAVOIDABLE_CELLS * searches;
        int step = extraCells > LOPSIDED * (misses + searches) ? 1 : misses > LOPSIDED * cells ? -1 : 0;
        extraCells = 0;
        misses = 0;
        searches = 0;
        return Math.max(0, Math.min(LEVELS - 1, finest + step));
    }

    private void startAgain(int newFinest, int length) {
        for (int i = 0; i < buckets.length; i++) {
            for (Entry entry = buckets[i]; entry != null; entry = buckets[i]) {
                unlink(entry);
                note(entry);
            }
        }
        buckets = length == buckets.length ? buckets : new Entry[length];
        finest = newFinest;
        coarsest = 0;
    }

    private void file(Entry entry) {
        Node child = entry.child;
        child.flags &= ~Flags.UNFILED;
        entry.indexInChanged = UNFILED;
        // Step for step as getBoundingBox does it, so that edges which touch there touch here.
        Affine map = Transform.toParent(child, toParent);
        entry.minX = map.tx() + Math.min(0, map.a() * child.width) + Math.min(0, map.c() * child.height);
        entry.minY = map.ty() + Math.min(0, map.b() * child.width) + Math.min(0, map.d() * child.height);
        entry.maxX = entry.minX + (Math.abs(map.a() * child.width) + Math.abs(map.c() * child.height));
        entry.maxY = entry.minY + (Math.abs(map.b() * child.width) + Math.abs(map.d() * child.height));
        float size = Math.max(entry.maxX - entry.minX, entry.maxY - entry.minY);
        int level = Math.max(finest, LEVEL_OF_ONE + Math.getExponent(size) + 1);
        int column = cellOf(entry.minX, level);
        int row = cellOf(entry.minY, level);
        if (level != entry.level || column != entry.column || row != entry.row) {
            unlink(entry);
            link(entry, level, column, row);
        }
    }

    private void link(Entry entry, int level, int column, int row) {
        int bucket = bucketOf(level, column, row);
        entry.level = level;
        entry.column = column;
        entry.row = row;
        entry.next = buckets[bucket];
        if (entry.next != null) {
            entry.next.previous = entry;
        }
        buckets[bucket] = entry;
        counts[level]++;
        coarsest = Math.max(coarsest, level);
    }

    private void unlink(Entry entry) {
        if (entry.level == UNFILED) {
            return;
        }
        if (entry.previous == null) {
            buckets[bucketOf(entry.level, entry.column, entry.row)] = entry.next;
        } else {
            entry.previous.next = entry.next;
        }
        if (entry.next != null) {
            entry.next.previous = entry.previous;
        }
        counts[entry.level]--;
        entry.level = UNFILED;
        entry.previous = null;
        entry.next = null;
    }

    /** What lies beyond the range of an int shares the outermost cells. */
    private static int cellOf(float coordinate, int level) {
        return (int) Math.floor(Math.scalb((double) coordinate, LEVEL_OF_ONE - level));
    }

    /** Cells that lie side by side get buckets that do, which a search then fetches together. */
    private int bucketOf(int level, int column, int row) {
        int mixed = (row + (level << 20)) * 0x9E3779B9;
        return (column + (mixed ^ (mixed >>> 15))) & (buckets.length - 1);
    }
}
