package org.copra2d.format.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Finds a JPEG's segments. It has no checksums, so damage inside them is left to the decoder. */
final class JpegCheck {
    private static final int BASELINE_FRAME = 0xC0;
    private static final int PROGRESSIVE_FRAME = 0xC2;
    private static final int HUFFMAN_TABLES = 0xC4;
    private static final int LAST_FRAME = 0xCF;
    private static final int END = 0xD9;
    private static final int SCAN = 0xDA;
    private static final int QUANTIZATION_TABLES = 0xDB;
    private static final int EXIF = 0xE1;
    private static final int MAX_SEGMENTS = 10_000;

    /** Each scan makes the decoder walk the whole image. Encoders write about ten. */
    private static final int MAX_SCANS = 100;

    /** Twice what the best compression reaches, which is one bit for a block of 64. */
    private static final int MAX_PIXELS_PER_BYTE = 1024;

    private JpegCheck() {}

    static ImageFile run(byte[] file) throws IOException {
        List<ByteBuffer> segments = new ArrayList<>();
        List<ByteBuffer> frames = new ArrayList<>();
        int[] counts = new int[256];
        Orientation orientation = Orientation.UPRIGHT;
        for (int at = nextMarker(file, 2); (file[at + 1] & 255) != END; ) {
            int marker = file[at + 1] & 255;
            int end = at + 4 > file.length
                    ? file.length
                    : at + 2 + ByteBuffer.wrap(file).getChar(at + 2);
            int next = nextMarker(file, end);
            if (end < at + 4 || marker < BASELINE_FRAME || segments.size() == MAX_SEGMENTS) {
                throw damaged("the marker at byte " + at + " makes no sense");
            }
            ByteBuffer segment = ByteBuffer.wrap(file).slice(at, (marker == SCAN ? next : end) - at);
            if (marker <= LAST_FRAME && marker != HUFFMAN_TABLES) {
                if (marker > PROGRESSIVE_FRAME || segment.limit() < 10 || segment.get(4) != 8) {
                    throw new IOException("a lossless, arithmetic or 12-bit JPEG, which is not supported");
                }
                frames.add(segment);
            } else if (marker == EXIF
                    && end > at + 10
                    && orientation.equals(Orientation.UPRIGHT)
                    && new String(file, at + 4, 4, StandardCharsets.ISO_8859_1).equals("Exif")) {
                orientation = Orientation.ofExif(segment.slice(10, segment.limit() - 10));
            }
            counts[marker]++;
            segments.add(segment);
            at = next;
        }
        if (frames.size() != 1 || counts[HUFFMAN_TABLES] == 0 || counts[QUANTIZATION_TABLES] == 0) {
            throw damaged("its tables are missing, or its frame header is missing or there twice");
        }
        int height = frames.get(0).getChar(5);
        int width = frames.get(0).getChar(7);
        ImageFile.checkSize(width, height);
        if (counts[SCAN] == 0 || counts[SCAN] > MAX_SCANS || width * height / MAX_PIXELS_PER_BYTE > file.length) {
            throw damaged("its pixel data is missing, or is in more than " + MAX_SCANS + " scans");
        }
        return new ImageFile(ImageFile.Kind.JPEG, width, height, orientation, segments);
    }

    /** Skips compressed pixels and padding, in which 0xFF is followed by 0, 0xFF or a restart marker, 0xD0 to 0xD7. */
    private static int nextMarker(byte[] file, int from) throws IOException {
        for (int at = from; at < file.length - 1; at++) {
            if (file[at] == -1 && file[at + 1] != 0 && file[at + 1] != -1 && (file[at + 1] & 0xF8) != 0xD0) {
                return at;
            }
        }
        throw ImageFile.truncated(ImageFile.Kind.JPEG, file);
    }

    private static IOException damaged(String cause) {
        return new IOException("the JPEG is damaged: " + cause);
    }
}
