package org.copra2d.internal.render;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.internal.math.Argb;
import org.copra2d.platform.GlyphRasterizer.Bitmap;
import org.copra2d.render.Image;
import org.jspecify.annotations.Nullable;

/** Lays tinted glyphs over each other in memory, to make one picture of a text with its outline and its shadow. */
final class FlatText {
    /** Every graphics card takes a texture with sides of this many pixels, gaps included. */
    private static final int MAX_SIDE = 4094;

    private static final int MAX_PIXELS = 4 << 20;

    private record Stamp(Image image, int left, int top, int tint) {}

    private final boolean hiding;
    private final List<Stamp> stamps = new ArrayList<>();
    private int left = Integer.MAX_VALUE;
    private int right = Integer.MIN_VALUE;
    private int bottom = Integer.MAX_VALUE;
    private int top = Integer.MIN_VALUE;

    /** With {@code hiding}, a glyph takes the place of what is under it even if its tint is translucent. */
    FlatText(boolean hiding) {
        this.hiding = hiding;
    }

    static boolean fits(double width, double height) {
        return Math.max(width, height) <= MAX_SIDE && width * height <= MAX_PIXELS;
    }

    /** Adds a glyph above the others, with the pen on a pixel's corner and y pointing up. */
    void add(Bitmap glyph, int penX, int penY, int tint) {
        Stamp stamp = new Stamp(glyph.image(), penX + glyph.left(), penY + glyph.top(), tint);
        stamps.add(stamp);
        left = Math.min(left, stamp.left);
        right = Math.max(right, stamp.left + stamp.image.getWidth());
        bottom = Math.min(bottom, stamp.top - stamp.image.getHeight());
        top = Math.max(top, stamp.top);
    }

    /** Returns the picture, or null if it is empty or too large. */
    @Nullable
    Bitmap toBitmap() {
        if (stamps.isEmpty() || !fits((double) right - left, (double) top - bottom)) {
            return null;
        }
        Image picture = new Image(right - left, top - bottom);
        int[] pixels = picture.getPixels();
        for (Stamp stamp : stamps) {
            int[] ink = stamp.image.getPixels();
            int width = stamp.image.getWidth();
            for (int y = 0; y < stamp.image.getHeight(); y++) {
                int row = (top - stamp.top + y) * picture.getWidth() + stamp.left - left;
                for (int x = 0; x < width; x++) {
                    int coverage = ink[y * width + x] >>> 24;
                    if (ink[y * width + x] == Argb.WHITE && stamp.tint >>> 24 == 255) {
                        pixels[row + x] = stamp.tint;
                    } else if (coverage > 0) {
                        int tinted = Argb.multiply(ink[y * width + x], stamp.tint);
                        pixels[row + x] = over(tinted, pixels[row + x], hiding ? coverage : tinted >>> 24);
                    }
                }
            }
        }
        return new Bitmap(picture, left, top, true);
    }

    /** Blends two colours with straight alpha, of which the lower is {@code hidden} parts in 255. */
    private static int over(int upper, int lower, int hidden) {
        int upperShare = 255 * (upper >>> 24);
        int lowerShare = (255 - hidden) * (lower >>> 24);
        if (lowerShare == 0) {
            return upper;
        }
        int total = upperShare + lowerShare;
        int blended = ((total + 127) / 255) << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = ((upper >> shift) & 255) * upperShare + ((lower >> shift) & 255) * lowerShare;
            blended |= ((sum + total / 2) / total) << shift;
        }
        return blended;
    }
}
