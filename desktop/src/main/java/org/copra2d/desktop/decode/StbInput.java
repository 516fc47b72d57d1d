package org.copra2d.desktop.decode;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import org.copra2d.format.image.ImageFile;

/**
 * Puts a picture's file together again for stb_image. That library clears no memory, and takes some damage for the
 * picture's end, so a file as it stands could show whatever the memory held before.
 */
final class StbInput {
    private static final int PALETTE = 'P' << 24 | 'L' << 16 | 'T' << 8 | 'E';
    private static final int PALETTE_BYTES = 3 * 256;
    private static final int FIRST_FRAME = 0xFFC0;
    private static final int PROGRESSIVE_FRAME = 0xFFC2;

    /** More than stb reads ahead, so it takes the last byte only if it has got through all else. */
    private static final int TRAILER_BYTES = 512;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    private StbInput() {}

    static byte[] of(ImageFile file) {
        StbInput input = new StbInput();
        switch (file.getKind()) {
            case PNG -> input.png(file.getParts());
            case JPEG -> input.jpeg(file.getParts());
            case TGA -> file.getParts().forEach(input::write);
        }
        return input.out.toByteArray();
    }

    /** Fills the palette up with black, since a pixel may name a colour past its end. */
    private void png(List<ByteBuffer> chunks) {
        write("89504E470D0A1A0A");
        for (ByteBuffer chunk : chunks) {
            int length = chunk.getInt(0);
            if (chunk.getInt(4) == PALETTE && length < PALETTE_BYTES) {
                ByteBuffer full = ByteBuffer.allocate(12 + PALETTE_BYTES).putInt(PALETTE_BYTES);
                write(full.put(chunk.slice(4, 4 + length)).clear());
            } else {
                write(chunk);
            }
        }
    }

    private void jpeg(List<ByteBuffer> segments) {
        write("FFD8");
        segments.stream().filter(StbInput::isFrame).forEach(this::frameInGrey);
        segments.stream().filter(segment -> !isFrame(segment)).forEach(this::write);
        write("FFFE%04X".formatted(2 + TRAILER_BYTES) + "00".repeat(TRAILER_BYTES) + "FFD9");
    }

    /** Follows the frame's header with a scan that paints every block grey, for the file's own scans to paint over. */
    private void frameInGrey(ByteBuffer frame) {
        write(frame);
        // Huffman tables 3 get one code each, the bit 0: "no change" and "end of block".
        write("FFC40026" + "0301" + "00".repeat(16) + "1301" + "00".repeat(16));
        int channels = Math.min(4, (frame.limit() - 10) / 3);
        write("FFDA%04X%02X".formatted(6 + 2 * channels, channels));
        for (int i = 0; i < channels; i++) {
            write("%02X33".formatted(frame.get(10 + 3 * i)));
        }
        write(frame.getChar(0) == PROGRESSIVE_FRAME ? "000000" : "003F00");
        // Where a scan's data ends, stb goes on with zeros.
        write("00".repeat(8));
    }

    private static boolean isFrame(ByteBuffer segment) {
        return segment.getChar(0) >= FIRST_FRAME && segment.getChar(0) <= PROGRESSIVE_FRAME;
    }

    private void write(String hex) {
        out.writeBytes(HexFormat.of().parseHex(hex));
    }

    private void write(ByteBuffer part) {
        byte[] bytes = new byte[part.remaining()];
        part.get(0, bytes);
        out.writeBytes(bytes);
    }
}
