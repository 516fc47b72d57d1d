package org.copra2d.internal.image;

import java.io.IOException;

/**
 * Walks a JPEG file's markers from start to end, in one pass. JPEG has no checksums, so damage inside the compressed
 * pixels is left to the decoder.
 */
final class JpegCheck {
    private static final int BASELINE_FRAME = 0xC0;
    private static final int PROGRESSIVE_FRAME = 0xC2;
    private static final int HUFFMAN_TABLES = 0xC4;
    private static final int LAST_FRAME = 0xCF;
    private static final int FIRST_RESTART = 0xD0;
    private static final int LAST_RESTART = 0xD7;
    private static final int END = 0xD9;
    private static final int SCAN = 0xDA;
    private static final int QUANTIZATION_TABLES = 0xDB;

    /** Each scan makes the decoder walk the whole image. Encoders write about ten. */
    private static final int MAX_SCANS = 100;

    private final byte[] file;
    private int at = 2;

    private JpegCheck(byte[] file) {
        this.file = file;
    }

    static ImageFile run(byte[] file) throws IOException {
        return new JpegCheck(file).check();
    }

    private ImageFile check() throws IOException {
        ImageFile image = null;
        boolean hasHuffman = false;
        boolean hasQuantization = false;
        int scans = 0;
        for (int marker = nextMarker(); marker != END; marker = nextMarker()) {
            int length = wordAt(at);
            if (length < 2 || marker < BASELINE_FRAME) {
                throw damaged("the marker at byte " + (at - 2) + " makes no sense");
            }
            if (marker == HUFFMAN_TABLES) {
                hasHuffman = true;
            } else if (marker == QUANTIZATION_TABLES) {
                hasQuantization = true;
            } else if (marker <= LAST_FRAME) {
                if (image != null) {
                    throw damaged("it has two frame headers");
                }
                image = frame(marker, length);
            } else if (marker == SCAN) {
                if (image == null || !hasHuffman || !hasQuantization) {
                    throw damaged("its frame header or its tables are missing");
                }
                if (++scans > MAX_SCANS) {
                    throw damaged("it has more than " + MAX_SCANS + " scans");
                }
            }
            at += length;
        }
        if (image == null || scans == 0) {
            throw damaged("it has no pixel data");
        }
        return image;
    }

    private ImageFile frame(int marker, int length) throws IOException {
        if (marker > PROGRESSIVE_FRAME || byteAt(at + 2) != 8) {
            throw new IOException(
                    "a lossless, arithmetic or 12-bit JPEG, which is not supported; save it as an ordinary JPEG or PNG");
        }
        int channels = byteAt(at + 7);
        if ((channels != 1 && channels != 3 && channels != 4) || length != 8 + 3 * channels) {
            throw damaged("its frame header of " + length + " bytes names " + channels + " channels");
        }
        return ImageFile.ofSize(wordAt(at + 5), wordAt(at + 3));
    }

    /** Skips compressed pixels and padding, in which 0xFF is followed by 0, 0xFF or a restart marker. */
    private int nextMarker() throws IOException {
        while (true) {
            if (byteAt(at++) == 0xFF) {
                int code = byteAt(at);
                if (code != 0 && code != 0xFF && (code < FIRST_RESTART || code > LAST_RESTART)) {
                    at++;
                    return code;
                }
            }
        }
    }

    private int wordAt(int offset) throws IOException {
        return (byteAt(offset) << 8) | byteAt(offset + 1);
    }

    private int byteAt(int offset) throws IOException {
        if (offset >= file.length) {
            throw new IOException("the JPEG is truncated: it ends after " + file.length + " bytes");
        }
        return file[offset] & 255;
    }

    private static IOException damaged(String cause) {
        return new IOException("the JPEG is damaged: " + cause);
    }
}
