package org.copra2d.effect;

import java.util.Arrays;
import org.copra2d.internal.math.Argb;
import org.copra2d.render.Mesh;

/** The places that a {@link MotionStreak} has passed, oldest first, and the ribbon through them. */
final class Trail {
    /** Past this, the oldest are dropped. It is over a minute at 60 steps a second. */
    static final int MAX_POINTS = 4096;

    private static final class Point {
        float x;
        float y;
        double time;
        int rgb;
    }

    /** A ring, whose length is a power of two. */
    private Point[] points = {};

    private int first;
    private int count;

    void clear() {
        count = 0;
    }

    /** Returns how far a place is from the newest point, which is endless if there is none. */
    double distanceTo(float x, float y) {
        return count == 0 ? Double.POSITIVE_INFINITY : length(x - at(count - 1).x, y - at(count - 1).y);
    }

    void add(float x, float y, double time, int rgb) {
        if (count == MAX_POINTS) {
            dropOldest();
        } else if (count == points.length) {
            Point[] grown = new Point[Math.max(64, 2 * count)];
            Arrays.setAll(grown, i -> i < count ? at(i) : new Point());
            points = grown;
            first = 0;
        }
        Point point = at(count++);
        point.x = x;
        point.y = y;
        point.time = time;
        point.rgb = rgb;
    }

    void dropNewest() {
        count--;
    }

    /** Drops what is older than a time, but for the one point in which the ribbon fades out. */
    void dropBefore(double time) {
        while (count > 0 && at(Math.min(1, count - 1)).time <= time) {
            dropOldest();
        }
    }

    void tint(int rgb) {
        for (int i = 0; i < count; i++) {
            at(i).rgb = rgb;
        }
    }

    /**
     * Adds the ribbon to a mesh, with the top of a texture of this size at its old end.
     *
     * @param gone the time of what has just faded away
     */
    void addTo(Mesh mesh, double gone, double fade, float width, boolean tapered, int columns, int rows) {
        float acrossX = 0;
        float acrossY = 0;
        for (int i = 0; i < count && count > 1; i++) {
            Point point = at(i);
            Point before = at(Math.max(0, i - 1));
            Point after = at(Math.min(count - 1, i + 1));
            // Halfway between the ways in and out, however long each is. Where it turns right back, it stays as it was.
            double in = Math.max(Float.MIN_NORMAL, length(point.x - before.x, point.y - before.y));
            double out = Math.max(Float.MIN_NORMAL, length(after.x - point.x, after.y - point.y));
            double wayX = (point.x - before.x) / in + (after.x - point.x) / out;
            double wayY = (point.y - before.y) / in + (after.y - point.y) / out;
            double way = length(wayX, wayY);
            if (way > 1e-3) {
                acrossX = (float) (-wayY / way);
                acrossY = (float) (wayX / way);
            }
            float life = (float) Math.max(0, Math.min(1, (point.time - gone) / fade));
            float half = width / 2 * (tapered ? life : 1);
            int argb = Math.round(255 * life) << 24 | (point.rgb & Argb.RGB);
            float row = (float) rows * i / (count - 1);
            int left = mesh.addVertex(point.x + acrossX * half, point.y + acrossY * half, 0, row, argb);
            int right = mesh.addVertex(point.x - acrossX * half, point.y - acrossY * half, columns, row, argb);
            if (i > 0) {
                mesh.addQuad(left - 2, right - 2, right, left);
            }
        }
    }

    private void dropOldest() {
        first = (first + 1) & (points.length - 1);
        count--;
    }

    private Point at(int index) {
        return points[(first + index) & (points.length - 1)];
    }

    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
