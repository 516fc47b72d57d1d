package org.copra2d.format.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;

/**
 * A picture's file that has passed the checks that need no decoder. Every back end starts from it, so a file has the
 * same size without a window, and a native decoder never meets a truncated or oversized one.
 */
public final class ImageFile {
    /** The formats. */
    public enum Kind {
        /** Its parts are its chunks. */
        PNG,
        /** Its parts are its segments, between the marks of its start and its end. A scan has its pixel data. */
        JPEG,
        /** It has one part. */
        TGA
    }

    private final Kind kind;
    private final int width;
    private final int height;
    private final Orientation orientation;
    private final List<ByteBuffer> parts;

    /** Takes the size as it is stored. */
    ImageFile(Kind kind, int width, int height, Orientation orientation, List<ByteBuffer> parts) {
        this.kind = kind;
        this.width = orientation.transposed() ? height : width;
        this.height = orientation.transposed() ? width : height;
        this.orientation = orientation;
        this.parts = parts;
    }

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
        if (TgaCheck.begins(file)) {
            return TgaCheck.run(file);
        }
        throw new IOException(describe(start));
    }

    /** Returns the format. */
    public Kind getKind() {
        return kind;
    }

    /** Returns the width in pixels, when it stands upright. */
    public int getWidth() {
        return width;
    }

    /** Returns the height in pixels, when it stands upright. */
    public int getHeight() {
        return height;
    }

    /** Returns new views of the file's parts in order, without the stray bytes between and after them. */
    public List<ByteBuffer> getParts() {
        return parts.stream().map(ByteBuffer::asReadOnlyBuffer).toList();
    }

    /** Returns the decoded pixels turned and mirrored as the file asks, or themselves if it does not. */
    public Image upright(Image stored) {
        return orientation.applyTo(stored);
    }

    /** Divides a picture's colours by their alpha, in place, and returns it. */
    public static Image straighten(Image image) {
        int[] pixels = image.getPixels();
        for (int i = 0; i < pixels.length; i++) {
            int alpha = pixels[i] >>> 24;
            int straight = alpha << 24;
            for (int shift = 0; shift < 24 && alpha > 0; shift += 8) {
                straight |= Math.min(255, (((pixels[i] >> shift) & 255) * 255 + alpha / 2) / alpha) << shift;
            }
            pixels[i] = straight;
        }
        return image;
    }

    static void checkSize(long width, long height) throws IOException {
        if (width == 0 || height == 0) {
            throw new IOException("the image is damaged: its size is " + width + " x " + height + " pixels");
        }
        if (width > Texture.MAX_SIZE || height > Texture.MAX_SIZE) {
            throw new IOException("the image is too large: " + width + " x " + height + " pixels, and the limit is "
                    + Texture.MAX_SIZE + " on a side");
        }
    }

    static IOException truncated(Kind kind, byte[] file) {
        return new IOException("the " + kind + " is truncated: it ends after " + file.length + " bytes");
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
        if (start.startsWith("DDS ")) {
            return unsupported("DDS");
        }
        if (start.startsWith("WEBP", 8)) {
            return unsupported("WebP");
        }
        if (start.startsWith("PVR") || start.startsWith("CCZ")) {
            return unsupported("PVR");
        }
        return "not a PNG, JPEG or TGA image";
    }

    private static String unsupported(String kind) {
        return "a " + kind + " image, which is not supported; save it as PNG or JPEG";
    }
}
