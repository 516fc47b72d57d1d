package org.copra2d.internal.image;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.copra2d.render.Texture;

/**
 * A PNG or JPEG file that has passed the checks that need no decoder. They run on every back end, so a damaged file is
 * refused without a window too, and a native decoder never meets a truncated or oversized one.
 */
public record ImageFile(int width, int height) {
    /**
     * Checks a file, whatever its name says that it is.
     *
     * @throws IOException with the cause, if it is of another kind, damaged or too large
     */
    public static ImageFile check(byte[] file) throws IOException {
        String start = new String(file, 0, Math.min(file.length, 32), StandardCharsets.ISO_8859_1);
        if (start.startsWith("\u0089PNG\r\n\u001A\n")) {
            return PngCheck.run(file);
        }
        if (start.startsWith("\u00FF\u00D8")) {
            return JpegCheck.run(file);
        }
        throw new IOException(describe(start));
    }

    static ImageFile ofSize(long width, long height) throws IOException {
        if (width == 0 || height == 0) {
            throw new IOException("the image is damaged: its size is " + width + " x " + height + " pixels");
        }
        if (width > Texture.MAX_SIZE || height > Texture.MAX_SIZE) {
            throw new IOException("the image is too large: " + width + " x " + height + " pixels, and the limit is "
                    + Texture.MAX_SIZE + " on a side");
        }
        return new ImageFile((int) width, (int) height);
    }

    private static String describe(String start) {
        if (start.startsWith("PNG", 1) || start.startsWith("PNG", 2) || start.startsWith("PNG", 3)) {
            return "the PNG signature is damaged or truncated; was the file copied as text?";
        }
        if (start.startsWith("GIF8")) {
            return unsupported("GIF");
        }
        if (start.startsWith("BM")) {
            return unsupported("BMP");
        }
        if (start.startsWith("WEBP", 8)) {
            return unsupported("WebP");
        }
        if (start.startsWith("PVR") || start.startsWith("CCZ")) {
            return unsupported("PVR");
        }
        return "not a PNG or JPEG image";
    }

    private static String unsupported(String kind) {
        return "a " + kind + " image, which is not supported; save it as PNG or JPEG";
    }
}
