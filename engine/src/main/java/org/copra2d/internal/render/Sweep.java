package org.copra2d.internal.render;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.copra2d.math.Vec2;

/**
 * A polygon as a line sees it that sweeps from left to right, and upwards among corners with the same x. Edge i joins
 * corner i to the next.
 */
final class Sweep {
    final Vec2[] corners;

    /** The corners in the order that the line meets them. */
    final int[] order;

    private final int[] rank;

    Sweep(Vec2[] corners) {
        this.corners = corners;
        // Adding 0 makes -0 the same as 0.
        Comparator<Integer> byX = Comparator.comparingDouble(i -> corners[i].x() + 0f);
        order = IntStream.range(0, corners.length)
                .boxed()
                .sorted(byX.thenComparingDouble(i -> corners[i].y() + 0f))
                .mapToInt(Integer::intValue)
                .toArray();
        rank = new int[corners.length];
        for (int i = 0; i < order.length; i++) {
            rank[order[i]] = i;
        }
    }

    int next(int corner) {
        return (corner + 1) % corners.length;
    }

    int previous(int corner) {
        return (corner + corners.length - 1) % corners.length;
    }

    /** Returns the end of an edge that the line meets first. */
    int start(int edge) {
        return rank[edge] < rank[next(edge)] ? edge : next(edge);
    }

    int end(int edge) {
        return start(edge) == edge ? next(edge) : edge;
    }

    /** Returns 1 for a corner above the line through an edge, -1 for one below, and 0 for one on it. */
    int side(int edge, int corner) {
        return (int) Math.signum(Path.turn(corners[start(edge)], corners[end(edge)], corners[corner]));
    }

    /** Orders, from the bottom up, two edges that the line cuts at once and that have not crossed yet. */
    int compare(int edge, int other) {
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
}
