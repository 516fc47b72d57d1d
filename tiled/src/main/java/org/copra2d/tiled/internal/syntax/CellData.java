package org.copra2d.tiled.internal.syntax;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the cells of a layer or a chunk. It never unpacks more than they can hold. */
public final class CellData {
    private static final long MAX_GID = 0xFFFFFFFFL;

    private final boolean base64;
    private final String compression;

    /** Takes the encoding from a {@code data} element. */
    public CellData(Element data) throws IOException {
        base64 = data.oneOf("encoding", "csv", "base64").equals("base64");
        compression = data.oneOf("compression", "none", "zlib", "gzip", "zstd");
    }

    /** Returns the bytes of base64 with white space anywhere. */
    public static byte[] base64(CharSequence text) throws IOException {
        StringBuilder digits = new StringBuilder(text.length());
        text.chars().filter(letter -> letter > ' ').forEach(letter -> digits.append((char) letter));
        try {
            return Base64.getDecoder().decode(digits.toString());
        } catch (IllegalArgumentException broken) {
            throw new IOException("its base64 is truncated or damaged", broken);
        }
    }

    /** Returns an unsigned number of 32 bits, or -1 if it is none. */
    static long parseGid(String text) {
        return text.isEmpty() ? -1 : parseGid(text, 0, text.length());
    }

    private static long parseGid(CharSequence text, int from, int to) {
        long gid = 0;
        for (int i = from; i < to; i++) {
            int digit = text.charAt(i) - '0';
            gid = gid * 10 + digit;
            if (digit < 0 || digit > 9 || gid > MAX_GID) {
                return -1;
            }
        }
        return gid;
    }

    /** Returns exactly {@code count} global ids with their flips. */
    public int[] decode(CharSequence text, int count) throws IOException {
        return base64 ? unpack(base64(text), count) : split(text, count);
    }

    private static int[] split(CharSequence csv, int count) throws IOException {
        int[] gids = new int[Math.min(count, csv.length())];
        int found = 0;
        int start = 0;
        for (int end = 0; end <= csv.length(); end++) {
            if (end < csv.length() && csv.charAt(end) > ' ' && csv.charAt(end) != ',') {
                continue;
            }
            if (end > start) {
                long gid = parseGid(csv, start, end);
                if (gid < 0) {
                    throw new IOException(Element.quote(csv.subSequence(start, end)) + " is not a tile id");
                }
                if (found == count) {
                    throw tooMany(count);
                }
                gids[found++] = (int) gid;
            }
            start = end + 1;
        }
        if (found < count) {
            throw tooFew(found, count);
        }
        return gids;
    }

    private int[] unpack(byte[] packed, int count) throws IOException {
        byte[] bytes;
        try (InputStream in = open(new ByteArrayInputStream(packed))) {
            bytes = in.readNBytes(count * Integer.BYTES + 1);
        } catch (IOException | RuntimeException broken) {
            // The library for zstd tells of damage with unchecked exceptions of several kinds.
            throw new IOException("its " + compression + " data is truncated or damaged", broken);
        }
        if (bytes.length != count * Integer.BYTES) {
            throw bytes.length > count * Integer.BYTES ? tooMany(count) : tooFew(bytes.length / Integer.BYTES, count);
        }
        int[] gids = new int[count];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(gids);
        return gids;
    }

    private InputStream open(InputStream packed) throws IOException {
        return switch (compression) {
            case "zlib" -> new InflaterInputStream(packed);
            case "gzip" -> new GZIPInputStream(packed);
            case "zstd" -> new ZstdInputStream(packed);
            default -> packed;
        };
    }

    private static IOException tooFew(int found, int count) {
        return new IOException("it is truncated: it has " + found + " of its " + count + " cells");
    }

    private static IOException tooMany(int count) {
        return new IOException("it has more than the " + count + " cells that its size allows");
    }
}
