package org.copra2d.internal.render;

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

    void measure(Affine toWorld, Rect visible, int frameWidth, int frameHeight) {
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

    /** Tells whether the node covers any area at all. */
    boolean isUsable() {
        return scaleX * scaleY > 0 && Float.isFinite(scaleX * scaleY);
    }
}
