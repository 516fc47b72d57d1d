package org.copra2d.internal.render;

import java.util.TreeSet;
import org.copra2d.math.Vec2;
import org.jspecify.annotations.Nullable;

/** Finds where a polygon's edges meet, in O(n log n): two that meet are neighbours on a sweeping line just before. */
final class Crossings {
    private final Sweep sweep;
    private final TreeSet<Integer> cut;
    private boolean touches;

    private Crossings(Sweep sweep) {
        this.sweep = sweep;
        cut = new TreeSet<>(sweep::compare);
    }

    /**
     * Tells whether the polygon touches itself, at a point or along an edge.
     *
     * @throws IllegalArgumentException if two of its edges cross
     */
    static boolean touchesItself(Sweep sweep) {
        Crossings crossings = new Crossings(sweep);
        int[] order = sweep.order;
        for (int first = 0; first < order.length; ) {
            int end = first + 1;
            while (end < order.length && sweep.corners[order[first]].distanceTo(sweep.corners[order[end]]) == 0) {
                end++;
            }
            crossings.pass(first, end);
            first = end;
        }
        return crossings.touches;
    }

    /** Moves the line past the corners that are at one point. The edges that end there go before any is added. */
    private void pass(int first, int end) {
        touches |= end - first > 1;
        for (int i = first; i < end; i++) {
            int corner = sweep.order[i];
            removeIfEnding(sweep.previous(corner), corner);
            removeIfEnding(corner, corner);
        }
        for (int i = first; i < end; i++) {
            int corner = sweep.order[i];
            addIfStarting(sweep.previous(corner), corner);
            addIfStarting(corner, corner);
        }
    }

    private void removeIfEnding(int edge, int corner) {
        if (sweep.end(edge) == corner) {
            // Rounding can lose an edge only among others that it all but touches.
            touches |= !cut.remove(edge);
            check(cut.lower(edge), cut.higher(edge));
        }
    }

    private void addIfStarting(int edge, int corner) {
        if (sweep.start(edge) == corner) {
            cut.add(edge);
            check(cut.lower(edge), edge);
            check(edge, cut.higher(edge));
        }
    }

    private void check(@Nullable Integer edge, @Nullable Integer other) {
        if (edge == null || other == null) {
            return;
        }
        if (separates(edge, other) && separates(other, edge)) {
            throw new IllegalArgumentException("a filled polygon must not cross itself, but its edge from "
                    + sweep.corners[Math.min(edge, other)] + " crosses the one from "
                    + sweep.corners[Math.max(edge, other)]);
        }
        touches |= holds(edge, other)
                || holds(edge, sweep.next(other))
                || holds(other, edge)
                || holds(other, sweep.next(edge));
    }

    /** Tells whether the line through one edge runs between the ends of the other. */
    private boolean separates(int edge, int other) {
        return sweep.side(edge, other) * sweep.side(edge, sweep.next(other)) < 0;
    }

    /** Tells whether a corner lies on an edge, between its ends. */
    private boolean holds(int edge, int corner) {
        Vec2 toStart = sweep.corners[edge].minus(sweep.corners[corner]);
        Vec2 toEnd = sweep.corners[sweep.next(edge)].minus(sweep.corners[corner]);
        return sweep.side(edge, corner) == 0 && (double) toStart.x() * toEnd.x() + (double) toStart.y() * toEnd.y() < 0;
    }
}
