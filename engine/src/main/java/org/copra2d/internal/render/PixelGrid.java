package org.copra2d.internal.render;

import java.util.Objects;
import org.copra2d.internal.shape.Path;
import org.copra2d.math.Affine;
import org.copra2d.math.Rect;

/** How the frame's pixels lie under the node that is drawing, which sharp text and smooth edges depend on. */
final class PixelGrid {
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

    /** Changes whenever anything but the origin does. */
    long scaleVersion;

    private Rect region = new Rect(0, 0, 1, 1);
    private final Affine axes = new Affine();
    private float across;

    void measure(Affine toWorld, Rect visible, int frameWidth, int frameHeight) {
        boolean sameAxes = toWorld.a() == axes.a()
                && toWorld.b() == axes.b()
                && toWorld.c() == axes.c()
                && toWorld.d() == axes.d();
        if (!sameAxes || frameWidth != width || frameHeight != height || !Objects.equals(region, visible)) {
            region = visible;
            width = frameWidth;
            height = frameHeight;
            axes.set(toWorld);
            measureScale();
        }
        originX = (toWorld.tx() - visible.x()) * across;
        originY = (toWorld.ty() - visible.y()) * density;
    }

    private void measureScale() {
        scaleVersion++;
        across = width / region.width();
        density = height / region.height();
        scaleX = Path.length(axes.a() * across, axes.b() * density);
        scaleY = Path.length(axes.c() * across, axes.d() * density);
        aligned = Math.abs(axes.a() - 1) + Math.abs(axes.b()) + Math.abs(axes.c()) + Math.abs(axes.d() - 1) < 1e-4f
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
