package org.copra2d.internal.shape;

import java.util.Arrays;

/** The points of any number of {@link Path}s, one after another. It allocates only to grow. */
final class Points {
    /** Each x, followed by its y. */
    float[] coordinates = {};

    int size;

    void add(float x, float y) {
        if (2 * size == coordinates.length) {
            coordinates = Arrays.copyOf(coordinates, Math.max(8, 4 * size));
        }
        set(size++, x, y);
    }

    void set(int index, float x, float y) {
        coordinates[2 * index] = x;
        coordinates[2 * index + 1] = y;
    }
}
