package org.copra2d.internal.sound;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The first four bytes of an MPEG 1, 2 or 2.5 Layer III frame, which takes {@code size} bytes in all. */
record Mp3Header(int size, int channels, int sampleRate) {
    private static final int[] MPEG_1_KILOBITS = {32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320};
    private static final int[] MPEG_2_KILOBITS = {8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160};
    private static final int[] MPEG_1_RATES = {44_100, 48_000, 32_000};

    /** Returns the header at an offset, or null if there is none. The rest of its frame may be missing. */
    static @Nullable Mp3Header at(ByteBuffer file, int at) {
        if (at > file.limit() - 4 || file.get(at) != -1) {
            return null;
        }
        int bits = Integer.reverseBytes(file.getInt(at));
        int version = (bits >> 19) & 3;
        int bitRate = (bits >> 12) & 15;
        int rateIndex = (bits >> 10) & 3;
        boolean layer3 = (bits & 0xFFE60000) == 0xFFE20000;
        if (!layer3 || version == 1 || bitRate == 0 || bitRate == 15 || rateIndex == 3) {
            return null;
        }
        boolean mpeg1 = version == 3;
        int rate = MPEG_1_RATES[rateIndex] / (mpeg1 ? 1 : version == 2 ? 2 : 4);
        int size = mpeg1 ? 144_000 * MPEG_1_KILOBITS[bitRate - 1] / rate : 72_000 * MPEG_2_KILOBITS[bitRate - 1] / rate;
        return new Mp3Header(size + ((bits >> 9) & 1), ((bits >> 6) & 3) == 3 ? 1 : 2, rate);
    }

    /** Returns the samples of each channel in the frame. */
    int samples() {
        return isMpeg1() ? 1152 : 576;
    }

    /** Returns where in the frame a Xing or Info header would start. */
    int summaryOffset() {
        return 4 + (isMpeg1() ? (channels == 1 ? 17 : 32) : (channels == 1 ? 9 : 17));
    }

    boolean hasFormatOf(Mp3Header other) {
        return channels == other.channels && sampleRate == other.sampleRate;
    }

    private boolean isMpeg1() {
        return sampleRate >= 32_000;
    }
}
