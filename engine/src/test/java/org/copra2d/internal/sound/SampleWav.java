package org.copra2d.internal.sound;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Builds WAV files chunk by chunk. */
public final class SampleWav {
    private SampleWav() {}

    /** Returns a file of silence. */
    public static byte[] lasting(double seconds) {
        return riff(format(1, 1, 8000, 16), chunk("data", new byte[2 * (int) Math.round(8000 * seconds)]));
    }

    static byte[] riff(byte[]... chunks) {
        return chunk("RIFF", join("WAVE".getBytes(US_ASCII), join(chunks)));
    }

    static byte[] format(int tag, int channels, int rate, int bits) {
        return chunk("fmt ", fields(tag, channels, rate, bits));
    }

    static byte[] extensibleFormat(int tag, int channels, int rate, int bits) {
        ByteBuffer more = ByteBuffer.allocate(24).order(ByteOrder.LITTLE_ENDIAN);
        more.putShort((short) 22).putShort((short) bits).putInt(0).putInt(tag);
        return chunk("fmt ", join(fields(0xFFFE, channels, rate, bits), more.array()));
    }

    /** Adds no padding. */
    static byte[] chunk(String id, byte[] body) {
        return little(8 + body.length)
                .put(id.getBytes(US_ASCII))
                .putInt(body.length)
                .put(body)
                .array();
    }

    static ByteBuffer little(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            all.writeBytes(part);
        }
        return all.toByteArray();
    }

    private static byte[] fields(int tag, int channels, int rate, int bits) {
        int frame = channels * bits / 8;
        return little(16)
                .putShort((short) tag)
                .putShort((short) channels)
                .putInt(rate)
                .putInt(rate * frame)
                .putShort((short) frame)
                .putShort((short) bits)
                .array();
    }
}
