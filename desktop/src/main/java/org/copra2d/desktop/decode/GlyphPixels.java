package org.copra2d.desktop.decode;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.copra2d.platform.GlyphRasterizer.Bitmap;
import org.copra2d.render.Image;
import org.jspecify.annotations.Nullable;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FreeType;

/** Copies what FreeType has drawn. Each call returns null for a bitmap with no pixels. */
final class GlyphPixels {
    private GlyphPixels() {}

    static boolean isColored(FT_Bitmap bitmap) {
        return bitmap.pixel_mode() == FreeType.FT_PIXEL_MODE_BGRA;
    }

    static @Nullable Bitmap copy(FT_Bitmap bitmap, int left, int top) {
        if (isColored(bitmap)) {
            return scale(bitmap, left, top, 1);
        }
        if (bitmap.width() == 0 || bitmap.rows() == 0) {
            return null;
        }
        Image image = new Image(bitmap.width(), bitmap.rows());
        ByteBuffer coverage = bytesOf(bitmap);
        int pitch = bitmap.pitch();
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setPixel(x, y, (coverage.get(y * pitch + x) << 24) | 0xFFFFFF);
            }
        }
        return new Bitmap(image, left, top, false);
    }

    /** Scales a coloured bitmap about the pen, which is {@code left} and {@code top} of its pixels from its corner. */
    static @Nullable Bitmap scale(FT_Bitmap bitmap, float left, float top, float factor) {
        if (bitmap.width() == 0 || bitmap.rows() == 0) {
            return null;
        }
        int newLeft = (int) Math.floor(left * factor);
        int newTop = (int) Math.ceil(top * factor);
        Image image = new Image(
                (int) Math.ceil((left + bitmap.width()) * factor) - newLeft,
                newTop - (int) Math.floor((top - bitmap.rows()) * factor));
        Source source = new Source(bytesOf(bitmap), bitmap.pitch(), bitmap.width(), bitmap.rows());
        // A box of at least one old pixel averages when it shrinks, and interpolates when it enlarges.
        float side = Math.max(1, 1 / factor);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                float middleX = (newLeft + x + 0.5f) / factor - left;
                float middleY = top - (newTop - y - 0.5f) / factor;
                image.setPixel(x, y, source.average(middleX - side / 2, middleY - side / 2, side));
            }
        }
        return new Bitmap(image, newLeft, newTop, true);
    }

    private static ByteBuffer bytesOf(FT_Bitmap bitmap) {
        return Objects.requireNonNull(bitmap.buffer(bitmap.pitch() * bitmap.rows()))
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Premultiplied pixels. */
    private record Source(ByteBuffer pixels, int pitch, int width, int height) {
        /** Returns the mean of a square, with straight alpha. */
        int average(float left, float top, float side) {
            float alpha = 0;
            float red = 0;
            float green = 0;
            float blue = 0;
            for (int y = Math.max(0, (int) top); y < Math.min(height, top + side); y++) {
                for (int x = Math.max(0, (int) left); x < Math.min(width, left + side); x++) {
                    float weight = overlap(x, left, side) * overlap(y, top, side);
                    int argb = pixels.getInt(y * pitch + 4 * x);
                    alpha += weight * (argb >>> 24);
                    red += weight * ((argb >> 16) & 255);
                    green += weight * ((argb >> 8) & 255);
                    blue += weight * (argb & 255);
                }
            }
            return (share(alpha, 255 * side * side) << 24)
                    | (share(red, alpha) << 16)
                    | (share(green, alpha) << 8)
                    | share(blue, alpha);
        }

        private static float overlap(int pixel, float start, float side) {
            return Math.min(pixel + 1, start + side) - Math.max(pixel, start);
        }

        private static int share(float part, float whole) {
            return whole > 0 ? Math.min(255, Math.round(255 * part / whole)) : 0;
        }
    }
}
