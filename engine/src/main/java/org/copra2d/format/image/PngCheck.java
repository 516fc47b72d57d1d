package org.copra2d.format.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Finds a PNG's chunks. A decoder looks at no checksum and inflates whatever it is given, so those two are checked. */
final class PngCheck {
    private static final int CHUNK_FRAME_BYTES = 12;
    private static final int MAX_CHUNKS = 100_000;

    /** For the byte before each row, and for what some encoders add. */
    private static final int MAX_PADDING = 1 << 20;

    private PngCheck() {}

    static ImageFile run(byte[] file) throws IOException {
        List<ByteBuffer> chunks = new ArrayList<>();
        Orientation orientation = Orientation.UPRIGHT;
        String type = "";
        for (int at = 8; !type.equals("IEND"); ) {
            int room = file.length - at - CHUNK_FRAME_BYTES;
            int length = room < 0 ? -1 : ByteBuffer.wrap(file).getInt(at);
            if (length < 0 || length > room) {
                throw ImageFile.truncated(ImageFile.Kind.PNG, file);
            }
            ByteBuffer chunk = ByteBuffer.wrap(file).slice(at, length + CHUNK_FRAME_BYTES);
            CRC32 crc = new CRC32();
            crc.update(file, at + 4, length + 4);
            if ((int) crc.getValue() != chunk.getInt(8 + length)) {
                throw damaged("the checksum of the chunk at byte " + at + " is wrong");
            }
            type = new String(file, at + 4, 4, StandardCharsets.ISO_8859_1);
            if (type.equals("CgBI")) {
                throw new IOException(
                        "a PNG that Xcode has converted for iOS, which is not supported; use the original");
            } else if (chunks.isEmpty() && (!type.equals("IHDR") || length != 13)) {
                throw damaged("it does not start with a header");
            } else if (chunks.size() == MAX_CHUNKS) {
                throw damaged("it has more than " + MAX_CHUNKS + " chunks");
            } else if (type.equals("eXIf")) {
                orientation = Orientation.ofExif(chunk.slice(8, length));
            }
            chunks.add(chunk);
            at += chunk.limit();
        }
        int width = chunks.get(0).getInt(8);
        int height = chunks.get(0).getInt(12);
        ImageFile.checkSize(Integer.toUnsignedLong(width), Integer.toUnsignedLong(height));
        checkData(
                chunks,
                (long) width * height * Math.max(1, Math.min(16, chunks.get(0).get(16))) / 8);
        return new ImageFile(ImageFile.Kind.PNG, width, height, orientation, chunks);
    }

    /** A picture has one to four channels. */
    private static void checkData(List<ByteBuffer> chunks, long bytesPerChannel) throws IOException {
        Inflater inflater = new Inflater();
        byte[] scratch = new byte[1 << 14];
        try {
            for (ByteBuffer chunk : chunks) {
                if (chunk.getInt(4) == ('I' << 24 | 'D' << 16 | 'A' << 8 | 'T')) {
                    inflater.setInput(chunk.slice(8, chunk.getInt(0)));
                    while (inflater.inflate(scratch) > 0) {
                        if (inflater.getBytesWritten() > 4 * bytesPerChannel + MAX_PADDING) {
                            throw damaged("it holds far more pixels than its header says");
                        }
                    }
                }
            }
            if (!inflater.finished() || inflater.getBytesWritten() < bytesPerChannel) {
                throw damaged("its pixel data ends early");
            }
        } catch (DataFormatException broken) {
            throw damaged("its pixel data cannot be inflated (" + broken.getMessage() + ")");
        } finally {
            inflater.end();
        }
    }

    private static IOException damaged(String cause) {
        return new IOException("the PNG is damaged: " + cause);
    }
}
