package org.copra2d.internal.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Cuts an anticlockwise polygon that neither crosses nor touches itself into triangles, in O(n log n). A triangle is the
 * indices of three corners, anticlockwise.
 *
 * <p>A line sweeps over the polygon. Each stretch of the inside that it cuts has a chain of the corners behind the line
 * that still lack triangles, and each new corner takes those that it can see.
 */
final class Triangulation {
    private final Sweep sweep;
    private final int[] triangles;
    private int filled;

    /** The stretches, by the edge below each. */
    private final TreeMap<Integer, Stretch> stretches;

    private Triangulation(Sweep sweep) {
        this.sweep = sweep;
        triangles = new int[3 * (sweep.corners.length - 2)];
        stretches = new TreeMap<>(sweep::compare);
    }

    /** Returns null if the polygon comes so near to itself that rounding hides which side is in. */
    static int @Nullable [] of(Sweep sweep) {
        Triangulation polygon = new Triangulation(sweep);
        for (int corner : sweep.order) {
            if (!polygon.pass(corner)) {
                return null;
            }
        }
        return polygon.filled == polygon.triangles.length ? polygon.triangles : null;
    }

    /** Halves a convex polygon again and again, which makes fewer long slivers than a fan does. */
    static int[] ofConvex(int size) {
        int[] triangles = new int[3 * (size - 2)];
        int filled = 0;
        for (int step = 1; filled < triangles.length; step *= 2) {
            for (int first = 0; first + step < size && filled < triangles.length; first += 2 * step) {
                triangles[filled++] = first;
                triangles[filled++] = first + step;
                triangles[filled++] = first + 2 * step < size ? first + 2 * step : 0;
            }
        }
        return triangles;
    }

    /** Moves the line past a corner, and tells whether the stretches that it should meet there were found. */
    private boolean pass(int corner) {
        int before = sweep.previous(corner);
        boolean floorEnds = sweep.end(before) == corner;
        boolean floorStarts = sweep.start(corner) == corner;
        boolean convex = Path.turn(sweep.corners[before], sweep.corners[corner], sweep.corners[sweep.next(corner)]) > 0;
        if (!floorEnds && floorStarts && convex) {
            stretches.put(corner, new Stretch(new Chain(corner)));
            return true;
        }
        Stretch above = null;
        if (floorEnds) {
            above = stretches.remove(before);
            if (above == null) {
                return false;
            }
            if (!floorStarts && convex) {
                above.close(corner);
                return true;
            }
            above.extendFloor(corner);
            if (floorStarts) {
                stretches.put(corner, above);
                return true;
            }
        }
        Map.Entry<Integer, Stretch> found = stretches.lowerEntry(corner);
        if (found == null) {
            return false;
        }
        Stretch below = found.getValue();
        if (floorStarts) {
            stretches.put(corner, below.split(corner));
        } else {
            below.extendCeiling(corner);
            below.upper = above == null ? null : above.lower;
        }
        return true;
    }

    /** A stretch has a second chain from where two have merged until the next corner. */
    private final class Stretch {
        Chain lower;

        @Nullable
        Chain upper;

        Stretch(Chain chain) {
            lower = chain;
        }

        void extendFloor(int corner) {
            if (upper != null) {
                lower.close(corner);
                lower = upper;
                upper = null;
            }
            lower.add(corner, false);
        }

        void extendCeiling(int corner) {
            if (upper != null) {
                upper.close(corner);
                upper = null;
            }
            lower.add(corner, true);
        }

        void close(int corner) {
            lower.close(corner);
            if (upper != null) {
                upper.close(corner);
            }
        }

        /** Keeps what is below the corner, and returns what is above it. */
        Stretch split(int corner) {
            Chain other = upper;
            upper = null;
            if (other == null) {
                other = new Chain(lower.last());
                if (!lower.onCeiling) {
                    Chain whole = lower;
                    lower = other;
                    other = whole;
                }
            }
            lower.add(corner, true);
            other.add(corner, false);
            return new Stretch(other);
        }
    }

    /** All its corners but the first are on the floor, or all on the ceiling, and bend away from the inside. */
    private final class Chain {
        private final List<Integer> corners = new ArrayList<>();
        boolean onCeiling;

        Chain(int first) {
            corners.add(first);
        }

        int last() {
            return corners.get(corners.size() - 1);
        }

        void add(int corner, boolean ceiling) {
            int last = last();
            boolean across = ceiling != onCeiling;
            while (corners.size() > 1 && (across || sees(corner))) {
                int top = corners.remove(corners.size() - 1);
                if (filled < triangles.length) {
                    triangles[filled++] = onCeiling ? top : last();
                    triangles[filled++] = onCeiling ? last() : top;
                    triangles[filled++] = corner;
                }
            }
            if (across) {
                corners.set(0, last);
            }
            corners.add(corner);
            onCeiling = ceiling;
        }

        /** Ends the chain at a corner that sees all of it. */
        void close(int corner) {
            add(corner, !onCeiling);
        }

        private boolean sees(int corner) {
            double turn = Path.turn(
                    sweep.corners[corners.get(corners.size() - 2)], sweep.corners[last()], sweep.corners[corner]);
            return onCeiling ? turn < 0 : turn > 0;
        }
    }
}
