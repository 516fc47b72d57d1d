package org.copra2d.internal.shape;

/** A path, and how it is painted. A {@link ShapeList} uses it again after it is cleared. */
public final class Shape extends Path {
    /** How a shape is painted. All but the lines are closed and anticlockwise. */
    public enum Kind {
        CONVEX,
        /** A polygon whose triangles are in its list. */
        CONCAVE,
        /** A polygon that touches itself, and so has no triangles. */
        TOUCHING,
        LINE,
        HAIRLINE
    }

    public Kind kind = Kind.LINE;
    public int argb;

    /** Where a concave polygon's triangles start in {@link ShapeList#triangles}. */
    public int firstTriangle;

    public boolean closed;
    public float halfWidth;

    /** Twice a polygon's area over its perimeter: the width of a strip, or the radius of a circle. */
    public double thickness;

    /** Whether its triangles lie over each other at the size that its painter last checked, which the next two name. */
    public boolean overlaps;

    public float checkedX;
    public float checkedY;

    Shape(Points points) {
        super(points);
    }
}
