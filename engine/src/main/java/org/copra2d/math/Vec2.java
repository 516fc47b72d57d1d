package org.copra2d.math;

import org.copra2d.internal.number.Floats;
import org.jspecify.annotations.Nullable;

/** A point or an offset, in points. */
public record Vec2(float x, float y) {
    /** The origin. */
    public static final Vec2 ZERO = new Vec2(0, 0);

    /** Returns the offset of length 1 that points the way that "up" does on a node with this rotation, in degrees. */
    public static Vec2 fromHeading(float degrees) {
        double radians = Math.toRadians(degrees);
        return new Vec2((float) StrictMath.sin(radians), (float) StrictMath.cos(radians));
    }

    /** Returns the rotation, from -180 to 180 degrees, that turns a node's "up" the way that this points. */
    public float heading() {
        // With a y of -0, a vector of no length would point down.
        return (float) Math.toDegrees(StrictMath.atan2(x, y + 0f));
    }

    /** Returns the point that is {@code share} of the way from this to {@code other}. */
    public Vec2 lerp(Vec2 other, float share) {
        return plus(other.minus(this).times(share));
    }

    /** Returns this plus {@code other}. */
    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    /** Returns this minus {@code other}. */
    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    /** Returns this with both coordinates multiplied by {@code factor}. */
    public Vec2 times(float factor) {
        return new Vec2(x * factor, y * factor);
    }

    /** Returns the distance from the origin. */
    public float length() {
        return (float) Math.sqrt((double) x * x + (double) y * y);
    }

    /** Returns the distance from {@code other}. */
    public float distanceTo(Vec2 other) {
        return minus(other).length();
    }

    /** Returns the offset of length 1 that points the same way, or zero if this is zero. */
    public Vec2 normalized() {
        float length = length();
        return length == 0 ? ZERO : new Vec2(x / length, y / length);
    }

    /** Compares the parts as numbers, so that -0 equals 0. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Vec2 that && Floats.same(x, that.x) && Floats.same(y, that.y);
    }

    @Override
    public int hashCode() {
        return 31 * Floats.hash(x) + Floats.hash(y);
    }
}
