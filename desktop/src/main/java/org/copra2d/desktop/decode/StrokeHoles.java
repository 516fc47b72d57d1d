package org.copra2d.desktop.decode;

import java.util.Arrays;
import org.copra2d.platform.GlyphRasterizer.Bitmap;
import org.copra2d.render.Image;

/**
 * Mends a stroked glyph. Where a stroke is wider than a gap, as in the eye of an "e", its border turns inside out and
 * leaves a hole. Every pixel that is surely within the stroke's reach of the ink is made solid, in O(pixels).
 */
final class StrokeHoles {
    private static final float DIAGONAL = (float) Math.sqrt(2);

    private StrokeHoles() {}

    static void fill(Bitmap grown, Bitmap plain, float spread) {
        int width = grown.image().getWidth();
        float[] distances = distances(grown, plain);
        for (int y = 0; y < grown.image().getHeight(); y++) {
            for (int x = 0; x < width; x++) {
                if (distances[(y + 1) * (width + 2) + x + 1] <= spread - 0.5f) {
                    grown.image().setPixel(x, y, 0xFFFFFFFF);
                }
            }
        }
    }

    /** Returns the white shape of all that is within reach of a picture, which has no outline to stroke. */
    static Bitmap grow(Bitmap plain, float spread) {
        int margin = (int) Math.ceil(spread);
        int width = plain.image().getWidth() + 2 * margin;
        Image image = new Image(width, plain.image().getHeight() + 2 * margin);
        Bitmap grown = new Bitmap(image, plain.left() - margin, plain.top() + margin, false);
        float[] distances = distances(grown, plain);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < width; x++) {
                float coverage = Math.max(0, Math.min(1, spread + 1 - distances[(y + 1) * (width + 2) + x + 1]));
                image.setPixel(x, y, (Math.round(255 * coverage) << 24) | 0xFFFFFF);
            }
        }
        return grown;
    }

    /** Returns how far each pixel of {@code grown} is from the ink of {@code plain}. */
    private static float[] distances(Bitmap grown, Bitmap plain) {
        int width = grown.image().getWidth();
        int height = grown.image().getHeight();
        // A border of one cell spares the sweeps any test for the edge.
        int stride = width + 2;
        float[] distances = new float[stride * (height + 2)];
        Arrays.fill(distances, Float.MAX_VALUE);
        for (int y = 0; y < plain.image().getHeight(); y++) {
            for (int x = 0; x < plain.image().getWidth(); x++) {
                int column = x + plain.left() - grown.left();
                int row = y + grown.top() - plain.top();
                int alpha = plain.image().getPixel(x, y) >>> 24;
                if (alpha > 0 && column >= 0 && column < width && row >= 0 && row < height) {
                    // At worst the ink is at the far side of the pixel, and the target must be covered whole.
                    distances[(row + 1) * stride + column + 1] = 1 - alpha / 255f;
                }
            }
        }
        sweep(distances, stride, 1);
        sweep(distances, stride, -1);
        return distances;
    }

    /** Steps are straight or diagonal, so a distance is never too short and the stroker's smooth edge is left alone. */
    private static void sweep(float[] distances, int stride, int step) {
        int rows = distances.length / stride - 2;
        for (int done = 0; done < rows; done++) {
            int at = step > 0 ? (done + 1) * stride + 1 : (rows - done + 1) * stride - 2;
            for (int left = stride - 2; left > 0; left--, at += step) {
                if (distances[at] > 1) {
                    int rowBefore = at - step * stride;
                    float straight = least(distances[at - step], distances[rowBefore]) + 1;
                    float diagonal = least(distances[rowBefore - 1], distances[rowBefore + 1]) + DIAGONAL;
                    distances[at] = least(distances[at], least(straight, diagonal));
                }
            }
        }
    }

    /** {@code Math.min} is slower, as it minds NaN. */
    private static float least(float one, float other) {
        return one < other ? one : other;
    }
}
