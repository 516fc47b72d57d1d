package org.copra2d.internal.shape;

import static org.copra2d.internal.shape.Sweep.NONE;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.internal.shape.Crossings.Found;
import org.jspecify.annotations.Nullable;

/**
 * Cuts anticlockwise polygons into triangles, in O(n log n), and allocates only to grow. A triangle is the indices of
 * three corners, anticlockwise.
 *
 * <p>A line sweeps over the polygon. Each stretch of the inside that it cuts has a chain of the corners behind the line
 * that still lack triangles, and each new corner takes those that it can see.
 */
public final class Triangulation {
    private final Crossings crossings = new Crossings();
    private final Sweep sweep = crossings.sweep;
    private IntList triangles = new IntList();

    /** The stretch above each edge that is a floor. */
    private Stretch[] stretches = {};

    /** The chains' links, each of which is a corner and then where the link before it is. */
    private final IntList links = new IntList();

    // What has been made so far, and how much of it this polygon has taken.
    private final List<Stretch> madeStretches = new ArrayList<>();
    private final List<Chain> madeChains = new ArrayList<>();
    private int stretchCount;
    private int chainCount;

    Triangulation() {}

    /** Halves a convex polygon again and again, which makes fewer long slivers than a fan does. */
    public static void cutConvex(int size, IntList triangles) {
        int end = triangles.size() + 3 * (size - 2);
        for (int step = 1; triangles.size() < end; step *= 2) {
            for (int first = 0; first + step < size && triangles.size() < end; first += 2 * step) {
                triangles.add(first);
                triangles.add(first + step);
                triangles.add(first + 2 * step < size ? first + 2 * step : 0);
            }
        }
    }

    /**
     * Adds a polygon's triangles to a list. It adds none, and returns false, if the polygon touches itself or comes so
     * near that rounding hides which side is in.
     *
     * @throws IllegalArgumentException if two of its edges cross
     */
    boolean cut(Path path, IntList target) {
        Found found = crossings.find(path);
        if (found == Found.CROSSING) {
            throw new IllegalArgumentException("a filled polygon must not cross itself, but " + crossings.describe());
        }
        if (stretches.length < path.size()) {
            stretches = new Stretch[2 * path.size()];
        }
        triangles = target;
        stretchCount = 0;
        chainCount = 0;
        links.truncate(0);
        sweep.rewind();
        int first = target.size();
        boolean sound = found == Found.NOTHING;
        for (int i = 0; i < path.size() && sound; i++) {
            sound = pass(sweep.order[i]);
        }
        sound &= target.size() - first == 3 * (path.size() - 2);
        target.truncate(sound ? target.size() : first);
        return sound;
    }

    /** Moves the line past a corner, and tells whether the stretches that it should meet there were found. */
    private boolean pass(int corner) {
        int before = sweep.path.previous(corner);
        boolean floorEnds = sweep.end(before) == corner;
        boolean floorStarts = sweep.start(corner) == corner;
        boolean convex = sweep.path.turn(before, corner, sweep.path.next(corner)) > 0;
        if (!floorEnds && floorStarts && convex) {
            addFloor(corner, newStretch(newChain(corner)));
            return true;
        }
        Stretch above = null;
        if (floorEnds) {
            if (sweep.remove(before) == NONE) {
                return false;
            }
            above = stretches[before];
            if (!floorStarts && convex) {
                above.close(corner);
                return true;
            }
            above.extendFloor(corner);
            if (floorStarts) {
                addFloor(corner, above);
                return true;
            }
        }
        int floor = sweep.edgeAt(sweep.placeOf(corner) - 1);
        if (floor == NONE) {
            return false;
        }
        Stretch below = stretches[floor];
        if (floorStarts) {
            addFloor(corner, below.split(corner));
        } else {
            below.extendCeiling(corner);
            below.upper = above == null ? null : above.lower;
        }
        return true;
    }

    private void addFloor(int edge, Stretch above) {
        sweep.add(edge);
        stretches[edge] = above;
    }

    private Stretch newStretch(Chain chain) {
        if (stretchCount == madeStretches.size()) {
            madeStretches.add(new Stretch(chain));
        }
        Stretch stretch = madeStretches.get(stretchCount++);
        stretch.lower = chain;
        stretch.upper = null;
        return stretch;
    }

    private Chain newChain(int first) {
        if (chainCount == madeChains.size()) {
            madeChains.add(new Chain());
        }
        Chain chain = madeChains.get(chainCount++);
        chain.top = NONE;
        chain.onCeiling = false;
        chain.push(first);
        return chain;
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
                other = newChain(lower.last());
                if (!lower.onCeiling) {
                    Chain whole = lower;
                    lower = other;
                    other = whole;
                }
            }
            lower.add(corner, true);
            other.add(corner, false);
            return newStretch(other);
        }
    }

    /** All its corners but the first are on the floor, or all on the ceiling, and bend away from the inside. */
    private final class Chain {
        /** Where its last link is. */
        int top;

        boolean onCeiling;

        int last() {
            return links.get(top);
        }

        void push(int corner) {
            links.add(corner);
            links.add(top);
            top = links.size() - 2;
        }

        void add(int corner, boolean ceiling) {
            int last = last();
            boolean across = ceiling != onCeiling;
            while (links.get(top + 1) != NONE && (across || sees(corner))) {
                int taken = last();
                top = links.get(top + 1);
                triangles.add(onCeiling ? taken : last());
                triangles.add(onCeiling ? last() : taken);
                triangles.add(corner);
            }
            if (across) {
                links.set(top, last);
            }
            push(corner);
            onCeiling = ceiling;
        }

        /** Ends the chain at a corner that sees all of it. */
        void close(int corner) {
            add(corner, !onCeiling);
        }

        private boolean sees(int corner) {
            double turn = sweep.path.turn(links.get(links.get(top + 1)), last(), corner);
            return onCeiling ? turn < 0 : turn > 0;
        }
    }
}
