package org.copra2d.internal.shape;

/**
 * Points joined by straight edges, none of which is of zero length. It is a stretch of some {@link Points}, and can be
 * changed only while it is their last.
 */
public class Path {
    private final Points points;
    private int first;
    private int size;

    /** Makes an empty path with points of its own. */
    public Path() {
        this(new Points());
    }

    Path(Points points) {
        this.points = points;
    }

    /** Makes it empty, and the last path of its points. */
    final void start() {
        first = points.size;
        size = 0;
    }

    /** Takes its points back. */
    public final void clear() {
        points.size = first;
        size = 0;
    }

    /** Adds a point, unless it repeats the last. */
    public final void add(float x, float y) {
        if (size == 0 || x != x(size - 1) || y != y(size - 1)) {
            points.add(x, y);
            size++;
        }
    }

    /** Drops the last point if it repeats the first. */
    public final void close() {
        if (size > 1 && isSame(0, size - 1)) {
            points.size--;
            size--;
        }
    }

    /** Closes it, with its inside on its left. */
    final void closeAnticlockwise() {
        close();
        if (area() < 0) {
            for (int low = 0, high = size - 1; low < high; low++, high--) {
                float x = x(low);
                float y = y(low);
                points.set(first + low, x(high), y(high));
                points.set(first + high, x, y);
            }
        }
    }

    public final int size() {
        return size;
    }

    public final float x(int index) {
        return points.coordinates[2 * (first + index)];
    }

    public final float y(int index) {
        return points.coordinates[2 * (first + index) + 1];
    }

    /** Returns the index after this one, going round. */
    public final int next(int index) {
        return index + 1 == size ? 0 : index + 1;
    }

    final int previous(int index) {
        return (index == 0 ? size : index) - 1;
    }

    final boolean isSame(int index, int other) {
        return x(index) == x(other) && y(index) == y(other);
    }

    /** Returns twice the area inside, which is positive if the path runs anticlockwise. */
    public final double area() {
        double area = 0;
        for (int i = 1; i < size - 1; i++) {
            area += turn(0, i, i + 1);
        }
        return area;
    }

    /** Returns the length of the closed path. */
    public final double perimeter() {
        double length = 0;
        for (int i = 0; i < size; i++) {
            length += length(x(next(i)) - x(i), y(next(i)) - y(i));
        }
        return length;
    }

    /** Tells whether the closed path always turns the same way, and goes round only once. */
    final boolean isConvex() {
        double winding = Math.signum(area());
        int reversals = 0;
        for (int i = 0; i < size; i++) {
            if (winding * turn(previous(i), i, next(i)) <= 0) {
                return false;
            }
            reversals += (x(i) > x(previous(i))) == (x(next(i)) > x(i)) ? 0 : 1;
        }
        return reversals == 2;
    }

    /** Returns twice the area between three points, which is positive if the way through them turns left. */
    final double turn(int a, int b, int c) {
        return ((double) x(b) - x(a)) * ((double) y(c) - y(a)) - ((double) y(b) - y(a)) * ((double) x(c) - x(a));
    }

    /** Returns the length of an offset, without the cost of {@link Math#hypot}. */
    public static float length(float x, float y) {
        return (float) Math.sqrt((double) x * x + (double) y * y);
    }
}
