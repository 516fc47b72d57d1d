package org.copra2d.internal.sound;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.BitSet;

/**
 * Counts the frames that Vorbis packets decode to, without decoding them. A page states only the position of its end,
 * so this is the one way to learn where a stream starts.
 */
final class VorbisClock {
    private static final int HEADERS = 3;
    private static final int MAX_MODES = 64;

    /** A flag for long blocks, 32 zeros and the number of a mapping. */
    private static final int MODE_BITS = 41;

    private final ByteArrayOutputStream packet = new ByteArrayOutputStream();
    private int packets;
    private int blockSizes;
    private boolean[] longModes = {};
    private int lastBlock;
    private long frames;

    /** Takes the next segment of a packet. One of under 255 bytes is its last. */
    void add(ByteBuffer segment) throws IOException {
        for (int i = 0; i < segment.limit(); i++) {
            packet.write(segment.get(i));
        }
        if (segment.limit() < 255) {
            take(packet.toByteArray());
            packet.reset();
        }
    }

    /** Tells whether the headers have ended and the sound has not begun. */
    boolean isAfterHeaders() {
        return packets == HEADERS && packet.size() == 0;
    }

    long frames() {
        return frames;
    }

    private void take(byte[] bytes) throws IOException {
        packets++;
        if (packets == 1 && bytes.length > 28) {
            blockSizes = bytes[28] & 255;
        } else if (packets == HEADERS) {
            longModes = modesOf(BitSet.valueOf(bytes));
        } else if (packets > HEADERS && bytes.length > 0 && (bytes[0] & 1) == 0) {
            int mode = (bytes[0] >> 1) & (Math.max(1, Integer.highestOneBit(longModes.length - 1) << 1) - 1);
            int block = 1 << (mode < longModes.length && longModes[mode] ? blockSizes >> 4 : blockSizes & 15);
            // Blocks overlap by half, and the first only starts the overlap.
            frames += lastBlock == 0 ? 0 : (lastBlock + block) / 4;
            lastBlock = block;
        }
    }

    /** The modes end the last header, after their count, so reading backwards spares all the tables before them. */
    private static boolean[] modesOf(BitSet header) throws IOException {
        int end = header.length() - 1;
        int count = 0;
        for (int tried = 1; tried <= MAX_MODES; tried++) {
            int mode = end - tried * MODE_BITS;
            if (mode < 6 || !header.get(mode + 1, mode + 33).isEmpty()) {
                break;
            }
            if (header.get(mode - 6, mode).equals(BitSet.valueOf(new long[] {tried - 1L}))) {
                count = tried;
            }
        }
        if (count == 0) {
            throw new IOException("it is damaged: its Vorbis header lists no modes");
        }
        boolean[] isLong = new boolean[count];
        for (int i = 0; i < count; i++) {
            isLong[i] = header.get(end - (count - i) * MODE_BITS);
        }
        return isLong;
    }
}
