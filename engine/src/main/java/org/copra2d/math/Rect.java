package org.copra2d.math;

/** An upright rectangle, given by its lower left corner and its size, in points. */
public record Rect(float x, float y, float width, float height) {
    /** Returns the right edge. */
    public float maxX() {
        return x + width;
    }

    /** Returns the top edge. */
    public float maxY() {
        return y + height;
    }

    /** Returns the middle. */
    public Vec2 center() {
        return new Vec2(x + width / 2, y + height / 2);
    }

    /** Tells whether the point is inside or on an edge. */
    public boolean contains(Vec2 point) {
        return point.x() >= x && point.x() <= maxX() && point.y() >= y && point.y() <= maxY();
    }

    /** Tells whether the two overlap or touch. */
    public boolean intersects(Rect other) {
        return x <= other.maxX() && other.x <= maxX() && y <= other.maxY() && other.y <= maxY();
    }
}
