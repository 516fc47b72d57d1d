package org.copra2d.internal.render;

import java.util.List;
import org.copra2d.math.Vec2;

/**
 * Geometry in one colour that is prepared once and drawn many times without allocating. Its edge fades out over one
 * pixel of the frame, whatever the scale, and is exact where it lies between two rows of pixels.
 */
public abstract sealed class Shape permits Fill, Stroke {
    Shape() {}

    /**
     * Returns the inside of a polygon, in O(n) if it is convex and otherwise in O(n log n).
     *
     * @throws IllegalArgumentException if two of its edges cross
     */
    public static Shape fill(List<Vec2> corners, int argb) {
        Path path = Path.anticlockwise(corners);
        if (path.size() < 3 || path.isConvex()) {
            return fillConvex(path, argb);
        }
        Sweep sweep = new Sweep(path.toArray());
        return new Fill(path, Crossings.touchesItself(sweep) ? null : Triangulation.of(sweep), argb);
    }

    /** Returns the inside of a polygon that is known to be convex, in O(n). */
    public static Shape fillConvex(List<Vec2> corners, int argb) {
        return fillConvex(Path.anticlockwise(corners), argb);
    }

    private static Shape fillConvex(Path path, int argb) {
        return path.area() == 0
                ? new Fill(new Path(List.of(), true), new int[0], argb)
                : new Fill(path, Triangulation.ofConvex(path.size()), argb);
    }

    /** Returns a band {@code width} across that is centred on the line through the points, in O(n). */
    public static Stroke stroke(List<Vec2> points, boolean closed, float width, int argb) {
        return new Stroke(new Path(points, closed), closed, width, argb);
    }

    /** Queues the quads, given the size of half a pixel along each of the node's axes. */
    abstract void draw(QuadWriter out, float halfPixelX, float halfPixelY, Coverage coverage);
}
