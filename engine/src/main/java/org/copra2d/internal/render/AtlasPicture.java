package org.copra2d.internal.render;

import static org.copra2d.render.Vertices.INTS;

import org.copra2d.internal.font.IntTable;
import org.copra2d.math.Affine;
import org.copra2d.platform.GlyphRasterizer.Bitmap;
import org.copra2d.render.Vertices;
import org.jspecify.annotations.Nullable;

/** A glyph or a whole text as a picture, which may be on one of the {@link AtlasPages}. Lengths are in its pixels. */
final class AtlasPicture extends IntTable.Entry {
    /** The transparent pixels round the ink, which keep its neighbours out of the filter. They count as part of it. */
    static final int GAP = 1;

    final float width;
    final float height;

    /** From the pen to its left edge. */
    final float left;

    /** From the baseline up to its lower edge. */
    final float bottom;

    final boolean colored;

    /** Null before it is packed, and after it is evicted. */
    @Nullable
    DeviceTexture page;

    /** Its edges there, from the top left corner, and the same as {@link Vertices} packs them. */
    private float leftU;

    private float topV;
    private float rightU;
    private float bottomV;
    private int topLeft;
    private int bottomRight;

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

    int pixels() {
        return (int) (width * height);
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

    /** Writes its quad, given a map from its pixels to the world and where the pen is in those pixels. */
    void write(int[] vertices, int at, Affine toWorld, float column, float row, int argb) {
        float x = toWorld.mapX(column + left, row + bottom);
        float y = toWorld.mapY(column + left, row + bottom);
        float rightX = x + toWorld.a() * width;
        float rightY = y + toWorld.b() * width;
        float upX = toWorld.c() * height;
        float upY = toWorld.d() * height;
        Vertices.put(vertices, at, x, y, leftU, bottomV, argb, topLeft, bottomRight);
        Vertices.put(vertices, at + INTS, rightX, rightY, rightU, bottomV, argb, topLeft, bottomRight);
        Vertices.put(vertices, at + 2 * INTS, rightX + upX, rightY + upY, rightU, topV, argb, topLeft, bottomRight);
        Vertices.put(vertices, at + 3 * INTS, x + upX, y + upY, leftU, topV, argb, topLeft, bottomRight);
    }
}
