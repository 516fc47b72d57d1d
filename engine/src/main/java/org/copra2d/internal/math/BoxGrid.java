package org.copra2d.internal.math;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the boxes that meet a rectangle. Filing one takes constant time, and a search takes time for the boxes near it, or
 * for all if that is less.
 *
 * <p>It is a stack of grids in one hash table. Each level's cells are twice as wide as those below, and a box is filed by
 * its lower left corner, at the lowest level whose cells are larger than it is.
 *
 * <p>No one size of the finest cells suits both a game in pixels and one in metres. So they double when searches look into
 * many empty ones, and halve when they meet many boxes in vain, but only after enough work to pay for filing all again.
 *
 * @param <T> what a box stands for
 */
public final class BoxGrid<T> {
    /**
     * An upright rectangle. Its edges lie in it, since a search would wait for another object to be fetched.
     *
     * @param <T> what it stands for
     */
    public static final class Box<T> {
        public final T item;

        private final long serial;
        private float minX;
        private float minY;
        private float maxX;
        private float maxY;
        private int level = UNFILED;
        private int column;
        private int row;
        private @Nullable Box<T> previous;
        private @Nullable Box<T> next;

        private Box(T item, long serial) {
            this.item = item;
            this.serial = serial;
        }

        /** Returns the square of the distance from a point to the nearest part of the box. */
        public double squaredDistance(double x, double y) {
            double across = Math.max(0, Math.max(minX - x, x - maxX));
            double up = Math.max(0, Math.max(minY - y, y - maxY));
            return across * across + up * up;
        }
    }

    private static final int UNFILED = -1;

    // A level's cells are 2 to the power of (level - LEVEL_OF_ONE) wide. The highest holds any float.
    private static final int LEVEL_OF_ONE = 16;
    private static final int LEVELS = LEVEL_OF_ONE + Float.MAX_EXPONENT + 3;

    private static final double[] CELLS_PER_POINT = IntStream.range(0, LEVELS)
            .mapToDouble(level -> Math.scalb(1.0, LEVEL_OF_ONE - level))
            .toArray();

    /** The work for each box after which the cells' size is judged, and how lopsided it must be to change that. */
    private static final int WORK_PER_TUNING = 32;

    private static final int LOPSIDED = 4;

    /** A search looks into about this many cells on a level, however large they are. */
    private static final int UNAVOIDABLE_CELLS = 4;

    private final int[] counts = new int[LEVELS];
    private final double[] longestSides = new double[LEVELS];
    private final List<@Nullable Box<T>> buckets = new ArrayList<>();
    private final List<Box<T>> refiling = new ArrayList<>();
    private int size;
    private long serials;
    private int finest = LEVEL_OF_ONE + 6;
    private int coarsest;

    // Since the last tuning.
    private long extraCells;
    private long misses;
    private long searches;

    /** Makes an empty grid. */
    public BoxGrid() {
        buckets.add(null);
    }

    /** Returns a box that is not filed yet. Searches give boxes in the order in which they were made. */
    public Box<T> newBox(T item) {
        return new Box<>(item, serials++);
    }

    /** Gives a box its edges. */
    public void file(Box<T> box, float left, float bottom, float right, float top) {
        box.minX = left;
        box.minY = bottom;
        box.maxX = right;
        box.maxY = top;
        file(box);
    }

    private void file(Box<T> box) {
        double side = Math.max((double) box.maxX - box.minX, (double) box.maxY - box.minY);
        int level = Math.max(finest, LEVEL_OF_ONE + Math.getExponent((float) side) + 1);
        int column = cellOf(box.minX, level);
        int row = cellOf(box.minY, level);
        if (side > longestSides[level]) {
            longestSides[level] = side;
        }
        if (level == box.level && column == box.column && row == box.row) {
            return;
        }
        remove(box);
        box.level = level;
        box.column = column;
        box.row = row;
        box.next = buckets.set(bucketOf(level, column, row), box);
        if (box.next != null) {
            box.next.previous = box;
        }
        size++;
        counts[level]++;
        coarsest = Math.max(coarsest, level);
    }

    /** Takes a box out, if it is filed. */
    public void remove(Box<T> box) {
        if (box.level == UNFILED) {
            return;
        }
        if (box.previous == null) {
            buckets.set(bucketOf(box.level, box.column, box.row), box.next);
        } else {
            box.previous.next = box.next;
        }
        if (box.next != null) {
            box.next.previous = box.previous;
        }
        size--;
        counts[box.level]--;
        box.level = UNFILED;
        box.previous = null;
        box.next = null;
    }

    /** Replaces what {@code found} holds with the boxes that overlap or touch an area. */
    public void search(Bounds area, List<Box<T>> found) {
        tune();
        searches++;
        found.clear();
        if (!searchCells(area, found)) {
            found.clear();
            collect(area, found);
            extraCells += size - found.size();
        }
        sort(found);
    }

    /** Gives up, and returns false, if there are more cells to look into than boxes. */
    private boolean searchCells(Bounds area, List<Box<T>> found) {
        double cellsLeft = size;
        for (int level = finest; level <= coarsest; level++) {
            if (counts[level] == 0) {
                continue;
            }
            long firstColumn = cellOf(area.minX - longestSides[level], level);
            long firstRow = cellOf(area.minY - longestSides[level], level);
            long lastColumn = cellOf(area.maxX, level);
            long lastRow = cellOf(area.maxY, level);
            double cells = (lastColumn - firstColumn + 1.0) * (lastRow - firstRow + 1.0);
            cellsLeft -= cells;
            if (cellsLeft < 0) {
                return false;
            }
            extraCells += (long) cells - UNAVOIDABLE_CELLS;
            for (long row = firstRow; row <= lastRow; row++) {
                for (long column = firstColumn; column <= lastColumn; column++) {
                    searchCell(level, column, row, area, found);
                }
            }
        }
        return true;
    }

    private void searchCell(int level, long column, long row, Bounds area, List<Box<T>> found) {
        for (Box<T> box = buckets.get(bucketOf(level, (int) column, (int) row)); box != null; box = box.next) {
            if (box.column != column || box.row != row || box.level != level) {
                continue;
            }
            if (area.meets(box.minX, box.minY, box.maxX, box.maxY)) {
                found.add(box);
            } else if (level == finest) {
                misses++;
            }
        }
    }

    /** Goes through all the boxes, and takes all for null. */
    private void collect(@Nullable Bounds area, List<Box<T>> found) {
        for (int i = 0; i < buckets.size(); i++) {
            for (Box<T> box = buckets.get(i); box != null; box = box.next) {
                if (area == null || area.meets(box.minX, box.minY, box.maxX, box.maxY)) {
                    found.add(box);
                }
            }
        }
    }

    /** Shell sort, since the JDK's sorts allocate. */
    private void sort(List<Box<T>> boxes) {
        for (int gap = boxes.size(); gap > 1; ) {
            gap = gap < 12 ? 1 : (gap / 3) | 1;
            for (int i = gap; i < boxes.size(); i++) {
                Box<T> box = boxes.get(i);
                int at = i;
                for (; at >= gap && boxes.get(at - gap).serial > box.serial; at -= gap) {
                    boxes.set(at, boxes.get(at - gap));
                }
                boxes.set(at, box);
            }
        }
    }

    private void tune() {
        int step = 0;
        if (extraCells + misses >= WORK_PER_TUNING * (size + 16L)) {
            long cells = extraCells + UNAVOIDABLE_CELLS * searches;
            step = extraCells > LOPSIDED * (misses + searches) ? 1 : misses > LOPSIDED * cells ? -1 : 0;
            extraCells = 0;
            misses = 0;
            searches = 0;
        }
        int length = 4 * Integer.highestOneBit(Math.max(size, 4));
        if (step != 0 || length > buckets.size() || 8L * length < buckets.size()) {
            fileAgain(Math.max(0, Math.min(LEVELS - 1, finest + step)), length);
        }
    }

    private void fileAgain(int newFinest, int length) {
        collect(null, refiling);
        for (int i = 0; i < refiling.size(); i++) {
            remove(refiling.get(i));
        }
        finest = newFinest;
        coarsest = 0;
        Arrays.fill(longestSides, 0);
        buckets.clear();
        while (buckets.size() < length) {
            buckets.add(null);
        }
        for (int i = 0; i < refiling.size(); i++) {
            file(refiling.get(i));
        }
        refiling.clear();
    }

    /** What lies beyond the range of an int shares the outermost cells. */
    private static int cellOf(double coordinate, int level) {
        return (int) Math.floor(coordinate * CELLS_PER_POINT[level]);
    }

    /** Cells that lie side by side get buckets that do, which a search then fetches together. */
    private int bucketOf(int level, int column, int row) {
        int mixed = (row + (level << 20)) * 0x9E3779B9;
        return (column + (mixed ^ (mixed >>> 15))) & (buckets.size() - 1);
    }
}
