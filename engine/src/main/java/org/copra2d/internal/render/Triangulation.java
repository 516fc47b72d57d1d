package org.copra2d.internal.render;

import java.util.Arrays;
import org.copra2d.math.Vec2;

/** Cuts a polygon into triangles that do not overlap, by clipping ears. A triangle is three indices into the path. */
final class Triangulation {
    private final Vec2[] corners;
    private final double winding;
    private final int[] next;
    private final int[] previous;

    private Triangulation(Path path) {
        int size = path.size();
        corners = new Vec2[size];
        next = new int[size];
        previous = new int[size];
        Arrays.setAll(corners, path::point);
        Arrays.setAll(next, i -> (i + 1) % size);
        Arrays.setAll(previous, i -> (i + size - 1) % size);
        winding = Math.signum(path.area());
    }

    static int[] of(Path path) {
        Triangulation polygon = new Triangulation(path);
        polygon.refuseCrossings();
        return polygon.winding == 0 ? new int[0] : polygon.clipEars();
    }

    /** Halves the polygon again and again, which makes fewer long slivers than a fan does. */
    static int[] ofConvex(Path path) {
        int size = path.size();
        int[] triangles = new int[path.area() == 0 ? 0 : 3 * (size - 2)];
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

    private void refuseCrossings() {
        for (int i = 0; i < corners.length; i++) {
            for (int j = i + 2; j < corners.length; j++) {
                if (separates(i, j) && separates(j, i)) {
                    throw new IllegalArgumentException("a filled polygon must not cross itself, but its edge from "
                            + corners[i] + " crosses the one from " + corners[j]);
                }
            }
        }
    }

    /** Tells whether the line through one edge runs between the ends of the other. */
    private boolean separates(int edge, int other) {
        Vec2 from = corners[edge];
        Vec2 to = corners[next[edge]];
        return Path.turn(from, to, corners[other]) * Path.turn(from, to, corners[next[other]]) < 0;
    }

    private int[] clipEars() {
        int[] triangles = new int[3 * (corners.length - 2)];
        int filled = 0;
        int corner = 0;
        int tried = 0;
        while (filled < triangles.length) {
            int before = previous[corner];
            int after = next[corner];
            if (isEar(before, corner, after)) {
                triangles[filled++] = before;
                triangles[filled++] = corner;
                triangles[filled++] = after;
                next[before] = after;
                previous[after] = before;
                tried = 0;
                // Skipping a corner goes round the polygon instead of fanning out from one.
                corner = next[after];
            } else if (++tried > corners.length) {
                throw new IllegalArgumentException(
                        "a filled polygon must not cross itself, but it does near " + corners[corner]);
            } else {
                corner = after;
            }
        }
        return triangles;
    }

    private boolean isEar(int before, int corner, int after) {
        Vec2 a = corners[before];
        Vec2 b = corners[corner];
        Vec2 c = corners[after];
        double turn = winding * Path.turn(a, b, c);
        if (turn <= 0) {
            // A flat corner takes no area with it.
            return turn == 0;
        }
        for (int other = next[after]; other != before; other = next[other]) {
            Vec2 p = corners[other];
            if (winding * Path.turn(c, a, p) >= 0
                    && winding * Path.turn(a, b, p) >= 0
                    && winding * Path.turn(b, c, p) >= 0
                    && !(p.equals(a) || p.equals(b) || p.equals(c))) {
                return false;
            }
        }
        return true;
    }
}
