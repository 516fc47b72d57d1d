package org.copra2d.internal.shape;

import static org.copra2d.internal.shape.Sweep.NONE;

import org.copra2d.math.Vec2;

/** Finds where a polygon's edges meet, in O(n log n): two that meet are neighbours on a sweeping line just before. */
final class Crossings {
    /** What a polygon does to itself. It may touch at a point or along an edge. */
    enum Found {
        NOTHING,
        TOUCHING,
        CROSSING
    }

    final Sweep sweep = new Sweep();

    private boolean touches;

    /** Two edges that cross, or {@link Sweep#NONE}. */
    private int earlier;

    private int later;

    /** Loads a polygon into the {@link #sweep}, and searches it. */
    Found find(Path path) {
        sweep.load(path);
        sweep.rewind();
        touches = false;
        earlier = NONE;
        int[] order = sweep.order;
        for (int first = 0; first < path.size() && earlier == NONE; ) {
            int end = first + 1;
            while (end < path.size() && path.isSame(order[first], order[end])) {
                end++;
            }
            pass(first, end);
            first = end;
        }
        return earlier != NONE ? Found.CROSSING : touches ? Found.TOUCHING : Found.NOTHING;
    }

    /** Says which crossing was found. */
    String describe() {
        Path path = sweep.path;
        return "its edge from " + new Vec2(path.x(earlier), path.y(earlier)) + " crosses the one from "
                + new Vec2(path.x(later), path.y(later));
    }

    /** Moves the line past the corners that are at one point. The edges that end there go before any is added. */
    private void pass(int first, int end) {
        touches |= end - first > 1;
        for (int i = first; i < end; i++) {
            int corner = sweep.order[i];
            removeIfEnding(sweep.path.previous(corner), corner);
            removeIfEnding(corner, corner);
        }
        for (int i = first; i < end; i++) {
            int corner = sweep.order[i];
            addIfStarting(sweep.path.previous(corner), corner);
            addIfStarting(corner, corner);
        }
    }

    private void removeIfEnding(int edge, int corner) {
        if (sweep.end(edge) == corner) {
            int place = sweep.remove(edge);
            // Rounding can lose an edge only among others that it all but touches.
            touches |= place == NONE;
            check(sweep.edgeAt(place - 1), sweep.edgeAt(place));
        }
    }

    private void addIfStarting(int edge, int corner) {
        if (sweep.start(edge) == corner) {
            int place = sweep.add(edge);
            check(sweep.edgeAt(place - 1), edge);
            check(edge, sweep.edgeAt(place + 1));
        }
    }

    private void check(int edge, int other) {
        if (edge == NONE || other == NONE || earlier != NONE) {
            return;
        }
        if (separates(edge, other) && separates(other, edge)) {
            earlier = Math.min(edge, other);
            later = Math.max(edge, other);
        }
        touches |= holds(edge, other)
                || holds(edge, sweep.path.next(other))
                || holds(other, edge)
                || holds(other, sweep.path.next(edge));
    }

    /** Tells whether the line through one edge runs between the ends of the other. */
    private boolean separates(int edge, int other) {
        return sweep.side(edge, other) * sweep.side(edge, sweep.path.next(other)) < 0;
    }

    /** Tells whether a corner lies on an edge, between its ends. */
    private boolean holds(int edge, int corner) {
        Path path = sweep.path;
        int end = path.next(edge);
        double across = (double) (path.x(edge) - path.x(corner)) * (path.x(end) - path.x(corner));
        double up = (double) (path.y(edge) - path.y(corner)) * (path.y(end) - path.y(corner));
        return across + up < 0 && sweep.side(edge, corner) == 0;
    }
}
