package org.copra2d.internal.math;

import org.copra2d.math.Size;
import org.copra2d.math.Vec2;

/** Each check returns its value, or throws {@link IllegalArgumentException} with the argument's name and value. */
public final class Checks {
    private Checks() {}

    /** Refuses NaN and the infinities. */
    public static float finite(String name, float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException(name + " must be finite, but is " + value);
        }
        return value;
    }

    /** Refuses a point with a coordinate that is not finite, and null. */
    public static Vec2 finite(String name, Vec2 point) {
        if (point == null) {
            throw new NullPointerException(name + " is null");
        }
        if (!Float.isFinite(point.x()) || !Float.isFinite(point.y())) {
            throw new IllegalArgumentException(name + " must be finite, but is " + point);
        }
        return point;
    }

    /** Refuses what is negative or not finite. */
    public static float length(String name, float value) {
        if (!(value >= 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException(name + " must be finite and not negative, but is " + value);
        }
        return value;
    }

    /** Refuses a size with a side that is not finite and above 0. */
    public static Size positive(String name, Size size) {
        if (!(size.width() > 0 && size.height() > 0 && Float.isFinite(size.width() + size.height()))) {
            throw new IllegalArgumentException(name + " must be finite and above 0, but is " + size);
        }
        return size;
    }
}
