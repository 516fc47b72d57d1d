package org.copra2d.internal.render;

import org.copra2d.internal.font.IntTable;
import org.copra2d.platform.GlyphRasterizer.Bitmap;
import org.copra2d.render.Vertices;
import org.jspecify.annotations.Nullable;

/** A glyph or a whole text as a picture, which may be on one of the {@link AtlasPages}. Lengths are in its pixels. */
final class AtlasPicture extends IntTable.Entry {
    /** The transparent pixels round the ink, which keep its neighbours out of the filter. They count as part of it. */
    static final int GAP = 1;

    final int width;
    final int height;

    /** From the pen to its left edge. */
    final int left;

    /** From the baseline up to its lower edge. */
    final int bottom;

    final boolean colored;

    /** Null before it is packed, and after it is evicted. */
    @Nullable
    DeviceTexture page;

    /** Its edges there, from the top left corner, and the same as {@link Vertices} packs them. */
    float leftU;

    float topV;
    float rightU;
    float bottomV;
    int topLeft;
    int bottomRight;

    /** Its pixels, for as long as they are kept in memory. */
    @Nullable
    Bitmap bitmap;

    /** Takes the measures of a bitmap, or null for no ink. */
    AtlasPicture(int key, @Nullable Bitmap ink) {
        super(key);
        width = ink == null ? 0 : ink.image().getWidth() + 2 * GAP;
        height = ink == null ? 0 : ink.image().getHeight() + 2 * GAP;
        left = ink == null ? 0 : ink.left() - GAP;
        bottom = ink == null ? 0 : ink.top() + GAP - height;
        colored = ink != null && ink.colored();
    }

    boolean isBlank() {
        return width == 0;
    }

    void place(DeviceTexture texture, int x, int y) {
        page = texture;
        leftU = x;
        topV = y;
        rightU = x + width;
        bottomV = y + height;
        topLeft = Vertices.topLeft(leftU, topV);
        bottomRight = Vertices.bottomRight(rightU, bottomV);
    }
}
