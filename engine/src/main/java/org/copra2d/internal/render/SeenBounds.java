package org.copra2d.internal.render;

import org.copra2d.internal.math.Bounds;
import org.copra2d.math.Affine;
import org.copra2d.math.Rect;
import org.copra2d.render.VisibleBounds;

/** A view's bounds in the coordinates that are drawn in. */
final class SeenBounds implements VisibleBounds {
    private final Bounds bounds = new Bounds();
    private float pixelSize;

    void set(View view, Affine toWorld) {
        bounds.setUnmapped(view.near, toWorld);
        double across = (double) toWorld.a() * toWorld.a() + (double) toWorld.b() * toWorld.b();
        double up = (double) toWorld.c() * toWorld.c() + (double) toWorld.d() * toWorld.d();
        pixelSize = (float) (view.pixelSize() / Math.sqrt(Math.max(across, up)));
    }

    @Override
    public float x() {
        return bounds.minX;
    }

    @Override
    public float y() {
        return bounds.minY;
    }

    @Override
    public float maxX() {
        return bounds.maxX;
    }

    @Override
    public float maxY() {
        return bounds.maxY;
    }

    @Override
    public boolean isEmpty() {
        return bounds.isEmpty();
    }

    @Override
    public float pixelSize() {
        return pixelSize;
    }

    @Override
    public Rect toRect() {
        return bounds.toRect();
    }
}
