package org.copra2d.internal.render;

import org.copra2d.internal.shape.Path;
import org.copra2d.math.Affine;
import org.copra2d.math.Rect;

/** How the frame's pixels lie under the node that is drawing, which sharp text and smooth edges depend on. */
final class PixelGrid {
    /** A long stride keeps a far-off origin from swamping the difference. */
    private static final float STRIDE = 1024;

    /** Pixels to a point of the world, upwards. */
    float density;

    /** Pixels to a unit along the node's own axes. */
    float scaleX;

    float scaleY;

    /** Where the node's origin is, in pixels from the frame's lower left corner. */
    float originX;

    float originY;

    /** Whether the node is only moved, so that a bitmap can lie on the grid pixel for pixel. */
    boolean aligned;

    /** The frame's size in pixels. */
    int width;

    int height;

    private Rect region = new Rect(0, 0, 1, 1);

    void measure(Affine toWorld, Rect visible, int frameWidth, int frameHeight) {
        region = visible;
        width = frameWidth;
        height = frameHeight;
        float across = frameWidth / visible.width();
        density = frameHeight / visible.height();
        float x = toWorld.mapX(0, 0);
        float y = toWorld.mapY(0, 0);
        float a = (toWorld.mapX(STRIDE, 0) - x) / STRIDE;
        float b = (toWorld.mapY(STRIDE, 0) - y) / STRIDE;
        float c = (toWorld.mapX(0, STRIDE) - x) / STRIDE;
        float d = (toWorld.mapY(0, STRIDE) - y) / STRIDE;
        scaleX = Path.length(a * across, b * density);
        scaleY = Path.length(c * across, d * density);
        originX = (x - visible.x()) * across;
        originY = (y - visible.y()) * density;
        aligned = Math.abs(a - 1) + Math.abs(b) + Math.abs(c) + Math.abs(d - 1) < 1e-4f
                && Math.abs(across / density - 1) < 0.01f;
    }

    /** Returns the pixels from the frame's left edge to an x of the world. */
    double columnOf(float x) {
        return ((double) x - region.x()) * width / region.width();
    }

    double rowOf(float y) {
        return ((double) y - region.y()) * height / region.height();
    }

    /** Returns the world's x at the left edge of a column of pixels. */
    float xOf(int column) {
        return region.x() + column * region.width() / width;
    }

    float yOf(int row) {
        return region.y() + row * region.height() / height;
    }

    /** Tells whether the node covers any area at all. */
    boolean isUsable() {
        return scaleX * scaleY > 0 && Float.isFinite(scaleX * scaleY);
    }
}
