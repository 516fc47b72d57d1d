package org.copra2d.internal.render;

import org.copra2d.internal.math.Bounds;
import org.copra2d.math.Rect;
import org.jspecify.annotations.Nullable;

/** What is being drawn on, and how much of it can be seen. It changes only where a pass begins or ends. */
final class View {
    /** How far a smooth edge, or text that is moved onto the grid, may reach beyond its measured bounds. */
    private static final float MARGIN_PIXELS = 4;

    /** How much further a hairline may reach, whose width is in the world's points. */
    static final float MARGIN_POINTS = 8;

    /** The part of the world that fills the target. Inside a pass into a texture, that pass has a world of its own. */
    Rect region = new Rect(0, 0, 1, 1);

    /** The target's size in pixels. */
    int width;

    int height;

    /** Null for the frame. */
    @Nullable
    DeviceTexture target;

    boolean masking;

    /** What the clips leave of the region. */
    final Bounds visible = new Bounds();

    /** That and the margin. */
    final Bounds near = new Bounds();

    void fill(@Nullable DeviceTexture texture, Rect shown, int pixelsAcross, int pixelsUp) {
        target = texture;
        region = shown;
        width = pixelsAcross;
        height = pixelsUp;
        masking = false;
        visible.set(shown);
        clip(visible);
    }

    void clip(Bounds clip) {
        visible.intersect(clip);
        near.set(visible);
        near.grow((MARGIN_PIXELS + MARGIN_POINTS * height / region.height()) * pixelSize());
    }

    /** Returns the longer side of a pixel, in the world's points. */
    float pixelSize() {
        return Math.max(region.width() / width, region.height() / height);
    }

    /** Returns the pixels from the target's left edge to an x of the world, to the nearest whole one. */
    int columnOf(float x) {
        return Math.round((x - region.x()) / region.width() * width);
    }

    /** Does the same from its first row, which is a frame's lowest and a texture's highest. */
    int rowOf(float y) {
        return Math.round((target == null ? y - region.y() : region.maxY() - y) / region.height() * height);
    }

    void set(View other) {
        region = other.region;
        width = other.width;
        height = other.height;
        target = other.target;
        masking = other.masking;
        visible.set(other.visible);
        near.set(other.near);
    }

    boolean isSameAs(View other) {
        return region.equals(other.region)
                && width == other.width
                && height == other.height
                && target == other.target
                && masking == other.masking
                && visible.isSameAs(other.visible);
    }
}
