package org.copra2d.internal.sound;

import static org.copra2d.internal.sound.SoundFile.has;
import static org.copra2d.internal.sound.SoundFile.part;
import static org.copra2d.internal.sound.SoundFile.truncated;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;
import org.copra2d.platform.SoundData;

/** Reads WAVE files, RF64 too, into 16-bit samples. The sizes that they state are often wrong. */
final class WavFile {
    private static final int INTEGER = 1;
    private static final int FLOAT = 3;
    private static final int MP3 = 0x55;
    private static final int EXTENSIBLE = 0xFFFE;

    /** What programs state as the size of the data when they write to a pipe. */
    private static final Set<Integer> UNKNOWN_SIZES = Set.of(0xFFFFFFFF, 0x80000000, 0x7FFFFFFF, 0x7FFFF000);

    private WavFile() {}

    static SoundData read(String name, ByteBuffer file) throws IOException {
        if (file.limit() < 12) {
            throw truncated("in its header");
        }
        if (!has(file, 8, "WAVE")) {
            throw new IOException("it is a RIFF file, but not a WAV sound");
        }
        ByteBuffer format = chunk(file, "fmt ");
        ByteBuffer data = chunk(file, "data");
        if (format.limit() < 16) {
            throw new IOException("its fmt chunk has only " + format.limit() + " bytes");
        }
        int tag = Short.toUnsignedInt(format.getShort(0));
        if (tag == EXTENSIBLE && format.limit() >= 26) {
            tag = Short.toUnsignedInt(format.getShort(24));
        }
        if (tag == MP3) {
            return Mp3File.read(name, data);
        }
        if (tag != INTEGER && tag != FLOAT) {
            throw SoundFile.unsupported("WAV in " + codec(tag));
        }
        int channels = Short.toUnsignedInt(format.getShort(2));
        int rate = format.getInt(4);
        SoundFile.checkFormat(channels, Integer.toUnsignedLong(rate));
        int bits = Short.toUnsignedInt(format.getShort(14));
        if (tag == FLOAT ? bits != 32 && bits != 64 : bits < 8 || bits > 32) {
            throw SoundFile.unsupported("WAV with samples of " + bits + " bits");
        }
        int width = (bits + 7) / 8;
        int frames = data.limit() / (width * channels);
        SoundFile.checkLength(frames, rate);
        ByteBuffer samples = toShorts(data, frames * channels, width, tag == FLOAT);
        return new SoundData(name, SoundData.Encoding.PCM, samples, channels, rate, 0, frames);
    }

    private static ByteBuffer chunk(ByteBuffer file, String id) throws IOException {
        int at = 12;
        while (file.limit() - at >= 8) {
            int left = file.limit() - at - 8;
            long size = has(file, at, "data") ? dataSize(file, at, left) : Integer.toUnsignedLong(file.getInt(at + 4));
            if (size > left) {
                throw truncated("in the chunk at byte " + at + ", which has " + left + " of its " + size + " bytes");
            }
            if (has(file, at, id)) {
                return part(file, at + 8, (int) size);
            }
            at += 8 + (int) size;
            // A chunk of odd size is followed by a zero, which some programs forget.
            if (size % 2 == 1 && has(file, at, "\0")) {
                at++;
            }
        }
        throw new IOException("it is cut short or damaged: it has no " + id.trim() + " chunk");
    }

    /** Returns the size that is stated, unless the header shows that the samples just run to the end of the file. */
    private static long dataSize(ByteBuffer file, int at, int left) {
        int stated = file.getInt(at + 4);
        if (stated == -1 && has(file, 12, "ds64") && at >= 36 && file.getLong(28) > 0) {
            return file.getLong(28);
        }
        long size = Integer.toUnsignedLong(stated);
        long whole = Integer.toUnsignedLong(file.getInt(4));
        boolean complete = whole == file.limit() - 8 || whole == file.limit() || size == file.limit();
        boolean neverFilledIn = size == 0 && (whole <= at || UNKNOWN_SIZES.contains((int) whole));
        return UNKNOWN_SIZES.contains(stated) || neverFilledIn || (size > left && complete) ? left : size;
    }

    private static ByteBuffer toShorts(ByteBuffer data, int count, int width, boolean floating) {
        if (width == 2) {
            return part(data, 0, 2 * count);
        }
        ByteBuffer shorts = ByteBuffer.allocate(2 * count).order(ByteOrder.LITTLE_ENDIAN);
        for (int at = 0; shorts.hasRemaining(); at += width) {
            if (floating) {
                double value = width == 4 ? data.getFloat(at) : data.getDouble(at);
                shorts.putShort((short) Math.round(Math.max(-1, Math.min(1, value)) * Short.MAX_VALUE));
            } else if (width == 1) {
                shorts.putShort((short) ((Byte.toUnsignedInt(data.get(at)) - 128) << 8));
            } else {
                shorts.putShort(data.getShort(at + width - 2));
            }
        }
        return shorts.flip();
    }

    private static String codec(int tag) {
        return switch (tag) {
            case 2, 0x11 -> "ADPCM";
            case 6 -> "A-law";
            case 7 -> "mu-law";
            default -> "format 0x" + Integer.toHexString(tag);
        };
    }
}
