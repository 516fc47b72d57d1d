package org.copra2d.tiled;

/** The rectangle around all the pictures of a layer's tiles, in pixels from a cell's lower left corner, with y up. */
final class Reach {
    float left = Float.POSITIVE_INFINITY;
    float bottom = Float.POSITIVE_INFINITY;
    float right = Float.NEGATIVE_INFINITY;
    float top = Float.NEGATIVE_INFINITY;

    /** Takes in a picture, and tells whether that made it larger. */
    boolean include(Placement picture) {
        boolean grown = false;
        for (int corner = 0; corner < 4; corner++) {
            float x = picture.x(corner % 2 * 2 - 1, corner / 2 * 2 - 1);
            float y = picture.y(corner % 2 * 2 - 1, corner / 2 * 2 - 1);
            grown |= x < left || x > right || y < bottom || y > top;
            left = Math.min(left, x);
            bottom = Math.min(bottom, y);
            right = Math.max(right, x);
            top = Math.max(top, y);
        }
        return grown;
    }

    boolean isEmpty() {
        return left > right;
    }

    float width() {
        return right - left;
    }

    float height() {
        return top - bottom;
    }
}
