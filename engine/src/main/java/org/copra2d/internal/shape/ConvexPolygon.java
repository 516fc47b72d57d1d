package org.copra2d.internal.shape;

/** A triangle or a rectangle, from which up to seven straight cuts take pieces off, without allocating. */
public final class ConvexPolygon {
    /** A cut adds one corner to a convex polygon, but rounding can dent a thin one, and then it may add half as many. */
    private static final int MAX_CORNERS = 64;

    private float[] corners = new float[2 * MAX_CORNERS];
    private float[] spare = new float[2 * MAX_CORNERS];
    private int size;

    public int size() {
        return size;
    }

    public float x(int index) {
        return corners[2 * index];
    }

    public float y(int index) {
        return corners[2 * index + 1];
    }

    public void setTriangle(float x1, float y1, float x2, float y2, float x3, float y3) {
        size = 0;
        add(x1, y1);
        add(x2, y2);
        add(x3, y3);
    }

    public void setRect(float left, float bottom, float right, float top) {
        setTriangle(left, bottom, right, bottom, right, top);
        add(left, top);
    }

    /** Keeps what is inside a rectangle. */
    public void cutToRect(float left, float bottom, float right, float top) {
        boolean inside = true;
        for (int i = 0; i < size; i++) {
            inside &= x(i) >= left && x(i) <= right && y(i) >= bottom && y(i) <= top;
        }
        if (!inside) {
            keepLeftOf(left, 0, 0, -1);
            keepLeftOf(right, 0, 0, 1);
            keepLeftOf(0, bottom, 1, 0);
            keepLeftOf(0, top, -1, 0);
        }
    }

    /** Keeps what is inside a triangle, whichever way round that goes. */
    public void cutToTriangle(float x1, float y1, float x2, float y2, float x3, float y3) {
        float turn = Math.signum((x2 - x1) * (y3 - y1) - (y2 - y1) * (x3 - x1));
        size = turn == 0 ? 0 : size;
        keepLeftOf(x1, y1, turn * (x2 - x1), turn * (y2 - y1));
        keepLeftOf(x2, y2, turn * (x3 - x2), turn * (y3 - y2));
        keepLeftOf(x3, y3, turn * (x1 - x3), turn * (y1 - y3));
    }

    /** Takes a point on a line, and the line's direction. */
    private void keepLeftOf(float x, float y, float wayX, float wayY) {
        float[] old = corners;
        int end = 2 * size;
        corners = spare;
        spare = old;
        size = 0;
        for (int from = 0; from < end; from += 2) {
            int to = from + 2 == end ? 0 : from + 2;
            float fromLeft = wayX * (old[from + 1] - y) - wayY * (old[from] - x);
            float toLeft = wayX * (old[to + 1] - y) - wayY * (old[to] - x);
            boolean kept = fromLeft >= 0;
            if (kept) {
                add(old[from], old[from + 1]);
            }
            if (kept != (toLeft >= 0)) {
                // From the kept end, so that two triangles cut the edge that they share at the very same point.
                int in = kept ? from : to;
                int out = kept ? to : from;
                float share = kept ? fromLeft / (fromLeft - toLeft) : toLeft / (toLeft - fromLeft);
                add(
                        wayX == 0 ? x : old[in] + share * (old[out] - old[in]),
                        wayY == 0 ? y : old[in + 1] + share * (old[out + 1] - old[in + 1]));
            }
        }
    }

    private void add(float x, float y) {
        corners[2 * size] = x;
        corners[2 * size + 1] = y;
        size++;
    }
}
