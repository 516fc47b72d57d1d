package org.copra2d.math;

import org.copra2d.internal.number.Floats;
import org.jspecify.annotations.Nullable;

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

    /** Compares the parts as numbers, so that -0 equals 0. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rect that
                && Floats.same(x, that.x)
                && Floats.same(y, that.y)
                && Floats.same(width, that.width)
                && Floats.same(height, that.height);
    }

    @Override
    public int hashCode() {
        return 31 * (31 * (31 * Floats.hash(x) + Floats.hash(y)) + Floats.hash(width)) + Floats.hash(height);
    }
}
