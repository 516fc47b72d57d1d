package org.copra2d.format.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import org.copra2d.render.Image;

/**
 * The plain kind of TIFF that particle editors embed: strips of uncompressed grey or RGB bytes, with or without alpha.
 * There is nothing in it to decode. No back end's decoder reads TIFF, and ImageIO would add AWT to every shipped game.
 */
public final class Tiff {
    private static final int WIDTH = 256;
    private static final int HEIGHT = 257;
    private static final int BITS = 258;
    private static final int COMPRESSION = 259;
    private static final int COLOR_SPACE = 262;
    private static final int STRIPS = 273;
    private static final int SAMPLES = 277;
    private static final int ROWS_PER_STRIP = 278;
    private static final int PLANAR = 284;
    private static final int KIND_OF_ALPHA = 338;

    private static final int GREY = 1;
    private static final int RGB = 2;
    private static final int PREMULTIPLIED = 1;
    private static final int SHORT = 3;
    private static final int ENTRY_BYTES = 12;

    private final ByteBuffer bytes;

    /** Where each tag's entry is. */
    private final Map<Integer, Integer> entries = new HashMap<>();

    private Tiff(byte[] file) {
        bytes = ByteBuffer.wrap(file).order(file[0] == 'M' ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        int directory = bytes.getInt(4);
        for (int i = 0; i < bytes.getChar(directory); i++) {
            int entry = directory + 2 + i * ENTRY_BYTES;
            entries.put((int) bytes.getChar(entry), entry);
        }
    }

    /** Tells whether a file starts as a TIFF does. */
    public static boolean begins(byte[] file) {
        int start = file.length < 4 ? 0 : ByteBuffer.wrap(file).getInt();
        return start == 0x4D4D002A || start == 0x49492A00;
    }

    /**
     * Returns the first picture of a file that {@link #begins} as a TIFF.
     *
     * @throws IOException if it is of another kind, damaged or too large
     */
    public static Image read(byte[] file) throws IOException {
        try {
            return new Tiff(file).image();
        } catch (IndexOutOfBoundsException outside) {
            throw new IOException("the TIFF is damaged or truncated: it ends after " + file.length + " bytes", outside);
        }
    }

    private Image image() throws IOException {
        int space = value(COLOR_SPACE, 0, RGB);
        int colors = space == RGB ? 3 : 1;
        int samples = value(SAMPLES, 0, 1);
        if (value(COMPRESSION, 0, 1) != 1
                || value(BITS, 0, 1) != Byte.SIZE
                || value(PLANAR, 0, 1) != 1
                || (space != GREY && space != RGB)
                || (samples != colors && samples != colors + 1)
                || !entries.containsKey(STRIPS)) {
            throw new IOException("a TIFF that is not plain, uncompressed 8-bit grey or RGB; use a PNG in its place");
        }
        int width = value(WIDTH, 0, 0);
        int height = value(HEIGHT, 0, 0);
        ImageFile.checkSize(Integer.toUnsignedLong(width), Integer.toUnsignedLong(height));
        // The last pixel must be there before any memory is taken.
        bytes.get(width * height * samples - 1);
        int stated = value(ROWS_PER_STRIP, 0, height);
        int rows = stated > 0 ? stated : height;
        Image image = new Image(width, height);
        for (int y = 0; y < height; y++) {
            int at = value(STRIPS, y / rows, 0) + y % rows * width * samples;
            for (int x = 0; x < width; x++, at += samples) {
                int alpha = samples > colors ? sample(at + colors) : 255;
                int rgb = colors == 1 ? sample(at) * 0x010101 : sample(at) << 16 | sample(at + 1) << 8 | sample(at + 2);
                image.setPixel(x, y, alpha << 24 | rgb);
            }
        }
        return value(KIND_OF_ALPHA, 0, 0) == PREMULTIPLIED ? ImageFile.straighten(image) : image;
    }

    private int sample(int at) {
        return Byte.toUnsignedInt(bytes.get(at));
    }

    /** Returns one of a tag's numbers. They are in its entry if they fit into four bytes, and otherwise where that says. */
    private int value(int tag, int index, int absent) {
        Integer entry = entries.get(tag);
        if (entry == null) {
            return absent;
        }
        int size = bytes.getShort(entry + 2) == SHORT ? Short.BYTES : Integer.BYTES;
        long count = Integer.toUnsignedLong(bytes.getInt(entry + 4));
        int at = (count * size <= 4 ? entry + 8 : bytes.getInt(entry + 8)) + index * size;
        return size == Short.BYTES ? bytes.getChar(at) : bytes.getInt(at);
    }
}
