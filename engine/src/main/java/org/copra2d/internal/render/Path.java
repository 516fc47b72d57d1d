package org.copra2d.internal.render;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.copra2d.math.Vec2;

/** Points joined by straight edges, none of which is of zero length. Indices wrap round. */
final class Path {
    private final List<Vec2> points = new ArrayList<>();

    /** Copies the points, less those that repeat the one before. */
    Path(List<Vec2> given, boolean closed) {
        for (Vec2 point : given) {
            if (points.isEmpty() || point.distanceTo(point(-1)) > 0) {
                points.add(point);
            }
        }
        if (closed && size() > 1 && point(0).distanceTo(point(-1)) == 0) {
            points.remove(size() - 1);
        }
    }

    /** Returns a closed path that has its inside on its left. */
    static Path anticlockwise(List<Vec2> given) {
        Path path = new Path(given, true);
        if (path.area() < 0) {
            Collections.reverse(path.points);
        }
        return path;
    }

    Vec2[] toArray() {
        return points.toArray(Vec2[]::new);
    }

    int size() {
        return points.size();
    }

    Vec2 point(int index) {
        return points.get(Math.floorMod(index, size()));
    }

    /** Returns the offset from a point to the next. */
    Vec2 edge(int index) {
        return point(index + 1).minus(point(index));
    }

    /** Returns twice the area inside, which is positive if the path runs anticlockwise. */
    double area() {
        double area = 0;
        for (int i = 1; i < size() - 1; i++) {
            area += turn(point(0), point(i), point(i + 1));
        }
        return area;
    }

    /** Returns the length of the closed path. */
    double perimeter() {
        double length = 0;
        for (int i = 0; i < size(); i++) {
            length += point(i).distanceTo(point(i + 1));
        }
        return length;
    }

    /** Tells whether the closed path always turns the same way, and goes round only once. */
    boolean isConvex() {
        double winding = Math.signum(area());
        int reversals = 0;
        for (int i = 0; i < size(); i++) {
            if (winding * turn(point(i - 1), point(i), point(i + 1)) <= 0) {
                return false;
            }
            reversals += (edge(i - 1).x() > 0) == (edge(i).x() > 0) ? 0 : 1;
        }
        return reversals == 2;
    }

    /** Returns the offset from a point, at most {@code limit} long, that is one unit to the left of both its edges. */
    Vec2 miter(int index, float limit) {
        Vec2 sum = left(edge(index - 1).normalized().plus(edge(index).normalized()));
        return sum.normalized().times(Math.min(limit, 2 / sum.length()));
    }

    static Vec2 left(Vec2 direction) {
        return new Vec2(-direction.y(), direction.x());
    }

    /** Returns twice the triangle's area, which is positive if the way through its corners turns left. */
    static double turn(Vec2 a, Vec2 b, Vec2 c) {
        return ((double) b.x() - a.x()) * ((double) c.y() - a.y())
                - ((double) b.y() - a.y()) * ((double) c.x() - a.x());
    }

    static float length(float x, float y) {
        return (float) Math.sqrt((double) x * x + (double) y * y);
    }
}
