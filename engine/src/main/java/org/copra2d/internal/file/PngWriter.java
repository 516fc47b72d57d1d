package org.copra2d.internal.file;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Wraps the JDK's deflate in a PNG file, since the engine may use neither AWT nor native code. */
public final class PngWriter {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final byte RGB = 2;
    private static final byte RGBA = 6;

    /** The filter that stores each byte as its difference from the pixel to its left. */
    private static final byte SUB = 1;

    private PngWriter() {}

    /** Writes {@code 0xAARRGGBB} pixels, with an alpha channel only if one of them needs it. */
    public static void write(int width, int height, int[] pixels, OutputStream target) throws IOException {
        boolean opaque = Arrays.stream(pixels).allMatch(argb -> argb >>> 24 == 255);
        ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
        header.put((byte) 8).put(opaque ? RGB : RGBA);
        DataOutputStream out = new DataOutputStream(target);
        out.writeLong(SIGNATURE);
        chunk(out, "IHDR", header.array());
        chunk(out, "IDAT", deflate(width, pixels, opaque));
        chunk(out, "IEND", new byte[0]);
    }

    private static byte[] deflate(int width, int[] pixels, boolean opaque) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        ByteBuffer row = ByteBuffer.allocate(1 + width * (opaque ? 3 : 4));
        try (OutputStream rows = new DeflaterOutputStream(packed)) {
            for (int start = 0; start < pixels.length; start += width) {
                row.clear().put(SUB);
                int left = 0;
                for (int x = 0; x < width; x++) {
                    int argb = pixels[start + x];
                    row.put(difference(argb, left, 16))
                            .put(difference(argb, left, 8))
                            .put(difference(argb, left, 0));
                    if (!opaque) {
                        row.put(difference(argb, left, 24));
                    }
                    left = argb;
                }
                rows.write(row.array());
            }
        }
        return packed.toByteArray();
    }

    private static byte difference(int argb, int left, int shift) {
        return (byte) ((argb >> shift) - (left >> shift));
    }

    private static void chunk(DataOutputStream out, String type, byte[] data) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        CRC32 sum = new CRC32();
        sum.update(name);
        sum.update(data);
        out.writeInt(data.length);
        out.write(name);
        out.write(data);
        out.writeInt((int) sum.getValue());
    }
}
