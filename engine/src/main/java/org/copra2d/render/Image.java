package org.copra2d.render;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import org.copra2d.internal.file.PngWriter;
import org.copra2d.internal.jvm.WholeFile;

/** Pixels in memory: {@code 0xAARRGGBB} with straight (not premultiplied) alpha, row by row from the top left. */
public final class Image {
    private static final int MAX_SIZE = 16_384;

    private final int width;
    private final int height;
    private final int[] pixels;

    /**
     * Makes a transparent image.
     *
     * @throws IllegalArgumentException if a side is outside 1 to 16,384
     */
    public Image(int width, int height) {
        if (width < 1 || height < 1 || width > MAX_SIZE || height > MAX_SIZE) {
            throw new IllegalArgumentException(
                    "width and height must be 1 to " + MAX_SIZE + ", but are " + width + " and " + height);
        }
        this.width = width;
        this.height = height;
        this.pixels = new int[width * height];
    }

    /** Returns the width in pixels. */
    public int getWidth() {
        return width;
    }

    /** Returns the height in pixels. */
    public int getHeight() {
        return height;
    }

    /** Returns the image's own array, not a copy, to read or to fill. */
    public int[] getPixels() {
        return pixels;
    }

    /**
     * Returns the pixel that is {@code x} from the left and {@code y} from the top.
     *
     * @throws IndexOutOfBoundsException if it is outside the image
     */
    public int getPixel(int x, int y) {
        return pixels[index(x, y)];
    }

    /**
     * Sets the pixel that is {@code x} from the left and {@code y} from the top.
     *
     * @throws IndexOutOfBoundsException if it is outside the image
     */
    public void setPixel(int x, int y, int argb) {
        pixels[index(x, y)] = argb;
    }

    /** Returns the bytes of a PNG file, such as a writable folder takes. */
    public byte[] toPng() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            PngWriter.write(width, height, pixels, out);
        } catch (IOException notInMemory) {
            throw new UncheckedIOException(notInMemory);
        }
        return out.toByteArray();
    }

    /**
     * Saves the image as a PNG file. One that is there already is replaced whole or not at all.
     *
     * @throws IOException naming the file and the cause
     */
    public void savePng(Path file) throws IOException {
        Objects.requireNonNull(file, "file is null");
        try {
            WholeFile.write(file, out -> out.write(toPng()));
        } catch (IOException failure) {
            throw new IOException("cannot save the picture " + file + ": " + failure.getMessage(), failure);
        }
    }

    private int index(int x, int y) {
        if (x < 0 || y < 0 || x >= width || y >= height) {
            throw new IndexOutOfBoundsException("(" + x + ", " + y + ") is outside " + this);
        }
        return y * width + x;
    }

    @Override
    public String toString() {
        return "Image[" + width + " x " + height + "]";
    }
}
