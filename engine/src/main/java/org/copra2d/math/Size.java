package org.copra2d.math;

import org.copra2d.internal.number.Floats;
import org.jspecify.annotations.Nullable;

/** A width and a height, in points. */
public record Size(float width, float height) {
    /** Compares the parts as numbers, so that -0 equals 0. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Size that && Floats.same(width, that.width) && Floats.same(height, that.height);
    }

    @Override
    public int hashCode() {
        return 31 * Floats.hash(width) + Floats.hash(height);
    }
}
