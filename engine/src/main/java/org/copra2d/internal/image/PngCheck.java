package org.copra2d.internal.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Checks a PNG file's header, the checksum of every chunk, and that its data inflates to the size that the header
 * promises. It uses a fixed amount of memory, and stops inflating soon after that size.
 */
final class PngCheck {
    private static final int SIGNATURE_BYTES = 8;
    private static final int CHUNK_FRAME_BYTES = 12;
    private static final int HEADER_BYTES = 13;
    private static final int INDEXED = 3;

    /** Some encoders pad the data, and decoders put up with it. */
    private static final int MAX_PADDING = 1 << 20;

    /** The first column and row of each interlaced pass, and its steps across and down. */
    private static final String PASSES = "0088 4088 0448 2044 0224 1022 0112";

    private final byte[] file;
    private final ByteBuffer bytes;
    private final byte[] scratch = new byte[1 << 14];
    private int at = SIGNATURE_BYTES;
    private int data;
    private int length;

    private PngCheck(byte[] file) {
        this.file = file;
        this.bytes = ByteBuffer.wrap(file);
    }

    static ImageFile run(byte[] file) throws IOException {
        Inflater inflater = new Inflater();
        try {
            return new PngCheck(file).check(inflater);
        } catch (DataFormatException broken) {
            throw damaged("its pixel data cannot be inflated (" + broken.getMessage() + ")");
        } finally {
            inflater.end();
        }
    }

    private ImageFile check(Inflater inflater) throws IOException, DataFormatException {
        String first = nextChunk();
        if (first.equals("CgBI")) {
            throw new IOException("a PNG that Xcode has converted for iOS, which is not supported; use the original");
        }
        if (!first.equals("IHDR") || length != HEADER_BYTES) {
            throw damaged("it does not start with a header");
        }
        ImageFile image = ImageFile.ofSize(
                Integer.toUnsignedLong(bytes.getInt(data)), Integer.toUnsignedLong(bytes.getInt(data + 4)));
        long expected = inflatedSize(image);
        boolean lacksPalette = file[data + 9] == INDEXED;
        for (String type = nextChunk(); !type.equals("IEND"); type = nextChunk()) {
            if (type.equals("PLTE")) {
                lacksPalette = false;
            } else if (type.equals("IDAT")) {
                if (lacksPalette) {
                    throw damaged("its palette is missing");
                }
                inflater.setInput(file, data, length);
                while (inflater.inflate(scratch) > 0) {
                    if (inflater.getBytesWritten() > expected + MAX_PADDING) {
                        throw damaged("it holds far more pixels than its header says");
                    }
                }
            }
        }
        if (inflater.getBytesWritten() < expected || !inflater.finished()) {
            throw damaged(
                    "its pixel data ends early, after " + inflater.getBytesWritten() + " of " + expected + " bytes");
        }
        return image;
    }

    private String nextChunk() throws IOException {
        int room = file.length - at - CHUNK_FRAME_BYTES;
        if (room < 0 || Integer.toUnsignedLong(bytes.getInt(at)) > room) {
            throw new IOException("the PNG is truncated: it ends after " + file.length + " bytes");
        }
        length = bytes.getInt(at);
        data = at + 8;
        CRC32 crc = new CRC32();
        crc.update(file, at + 4, length + 4);
        if ((int) crc.getValue() != bytes.getInt(data + length)) {
            throw damaged("the checksum of the chunk at byte " + at + " is wrong");
        }
        at = data + length + 4;
        return new String(file, data - 4, 4, StandardCharsets.ISO_8859_1);
    }

    private long inflatedSize(ImageFile image) throws IOException {
        int bits = bitsPerPixel(file[data + 8] & 255, file[data + 9] & 255);
        int interlace = file[data + 12] & 255;
        if (file[data + 10] != 0 || file[data + 11] != 0 || interlace > 1) {
            throw damaged("its header names an unknown method of compression, filtering or interlacing");
        }
        if (interlace == 0) {
            return passSize(image.width(), image.height(), bits);
        }
        long size = 0;
        for (int pass = 0; pass < PASSES.length(); pass += 5) {
            size += passSize(share(image.width(), pass), share(image.height(), pass + 1), bits);
        }
        return size;
    }

    private static int share(int side, int digit) {
        int start = PASSES.charAt(digit) - '0';
        int step = PASSES.charAt(digit + 2) - '0';
        return (side - start + step - 1) / step;
    }

    /** Each row starts with a byte that names its filter. */
    private static long passSize(long columns, long rows, int bits) {
        return columns == 0 ? 0 : rows * (1 + (columns * bits + 7) / 8);
    }

    private static int bitsPerPixel(int depth, int colorType) throws IOException {
        int channels = switch (colorType) {
            case 0, INDEXED -> 1;
            case 2 -> 3;
            case 4 -> 2;
            case 6 -> 4;
            default -> 0;
        };
        int least = channels == 1 ? 1 : 8;
        int most = colorType == INDEXED ? 8 : 16;
        if (channels == 0 || Integer.bitCount(depth) != 1 || depth < least || depth > most) {
            throw damaged("colour type " + colorType + " with a depth of " + depth + " does not exist");
        }
        return channels * depth;
    }

    private static IOException damaged(String cause) {
        return new IOException("the PNG is damaged: " + cause);
    }
}
