package org.copra2d.internal.shape;

/**
 * A polygon as a line sees it that sweeps from left to right, and upwards among corners with the same x. Edge i joins
 * corner i to the next. It is used again for each polygon, and allocates only to grow.
 */
final class Sweep {
    static final int NONE = -1;

    Path path = new Path();

    /** The corners in the order that the line meets them. */
    int[] order = {};

    private int[] rank = {};

    /** Some of the edges that the line cuts, from the bottom up. */
    private final IntList cut = new IntList();

    void load(Path polygon) {
        path = polygon;
        int size = path.size();
        if (order.length < size) {
            order = new int[2 * size];
            rank = new int[2 * size];
        }
        sortCorners(size);
        for (int i = 0; i < size; i++) {
            rank[order[i]] = i;
        }
    }

    /** Puts the line back to the left of the polygon. */
    void rewind() {
        cut.truncate(0);
    }

    /** Returns the end of an edge that the line meets first. */
    int start(int edge) {
        return rank[edge] < rank[path.next(edge)] ? edge : path.next(edge);
    }

    int end(int edge) {
        return start(edge) == edge ? path.next(edge) : edge;
    }

    /** Returns 1 for a corner above the line through an edge, -1 for one below, and 0 for one on it. */
    int side(int edge, int corner) {
        return (int) Math.signum(path.turn(start(edge), end(edge), corner));
    }

    /** Adds an edge to those that are cut, and returns its place among them. */
    int add(int edge) {
        int place = placeOf(edge);
        cut.insert(place, edge);
        return place;
    }

    /** Takes an edge from those that are cut, and returns the place that it had, or {@link #NONE} if it was not found. */
    int remove(int edge) {
        int place = placeOf(edge);
        if (edgeAt(place) != edge) {
            return NONE;
        }
        cut.remove(place);
        return place;
    }

    /** Returns {@link #NONE} for a place below the lowest or above the highest. */
    int edgeAt(int place) {
        return place >= 0 && place < cut.size() ? cut.get(place) : NONE;
    }

    /** Returns how many of the edges that are cut lie below one. */
    int placeOf(int edge) {
        int low = 0;
        int high = cut.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (compare(cut.get(middle), edge) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Orders, from the bottom up, two edges that the line cuts at once and that have not crossed yet. */
    private int compare(int edge, int other) {
        if (edge == other) {
            return 0;
        }
        if (start(edge) == start(other) ? edge < other : rank[start(edge)] < rank[start(other)]) {
            return -compare(other, edge);
        }
        int side = side(other, start(edge));
        side = side != 0 ? side : side(other, end(edge));
        return side != 0 ? side : Integer.compare(edge, other);
    }

    /** A heap sort, since the JDK cannot sort indices without boxing them. */
    private void sortCorners(int size) {
        for (int i = 0; i < size; i++) {
            order[i] = i;
        }
        for (int i = size / 2 - 1; i >= 0; i--) {
            sink(order[i], i, size);
        }
        for (int end = size - 1; end > 0; end--) {
            int corner = order[end];
            order[end] = order[0];
            sink(corner, 0, end);
        }
    }

    private void sink(int corner, int from, int end) {
        int hole = from;
        for (int child = 2 * hole + 1; child < end; child = 2 * hole + 1) {
            child += child + 1 < end && isBefore(order[child], order[child + 1]) ? 1 : 0;
            if (!isBefore(corner, order[child])) {
                break;
            }
            order[hole] = order[child];
            hole = child;
        }
        order[hole] = corner;
    }

    private boolean isBefore(int corner, int other) {
        if (path.x(corner) != path.x(other)) {
            return path.x(corner) < path.x(other);
        }
        return path.y(corner) != path.y(other) ? path.y(corner) < path.y(other) : corner < other;
    }
}
