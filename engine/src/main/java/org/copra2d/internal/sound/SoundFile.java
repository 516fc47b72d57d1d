package org.copra2d.internal.sound;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import org.copra2d.platform.SoundData;

/**
 * Recognises a sound file by its content, checks its structure and measures it. No decoder runs, so the length and the
 * errors are the same with and without a sound device. The time taken is linear in the file's size, and what is
 * allocated follows from that size, never from a number that the file states.
 */
public final class SoundFile {
    private static final int MIN_RATE = 1_000;
    private static final int MAX_RATE = 384_000;
    private static final int MAX_HOURS = 24;
    private static final int ID3_HEADER = 10;
    private static final Map<String, String> OTHER_FORMATS = Map.of(
            "fLaC", "FLAC",
            "ftyp", "MPEG-4",
            "caff", "CAF",
            "FORM", "AIFF",
            "MThd", "MIDI",
            "RIFX", "big-endian WAV",
            "riff", "Wave64",
            ".snd", "Sun audio",
            "#!AMR", "AMR",
            "0&\u00B2u", "Windows Media");

    private SoundFile() {}

    /**
     * Reads a WAV, Ogg Vorbis or MP3 file. The result may share {@code bytes}.
     *
     * @throws IOException with the cause, if it is damaged, past a limit or of another kind
     */
    public static SoundData read(String name, byte[] bytes) throws IOException {
        ByteBuffer file = afterTags(ByteBuffer.wrap(bytes));
        if (has(file, 0, "RIFF") || has(file, 0, "RF64") || has(file, 0, "BW64")) {
            return WavFile.read(name, file);
        }
        if (has(file, 0, "OggS")) {
            return OggFile.read(name, file);
        }
        for (Map.Entry<String, String> other : OTHER_FORMATS.entrySet()) {
            if (has(file, other.getKey().equals("ftyp") ? 4 : 0, other.getKey())) {
                throw unsupported(other.getValue());
            }
        }
        return Mp3File.read(name, file);
    }

    static void checkFormat(int channels, long sampleRate) throws IOException {
        if (channels != 1 && channels != 2) {
            throw new IOException("it has " + channels + " channels, but only mono and stereo can be played");
        }
        if (sampleRate < MIN_RATE || sampleRate > MAX_RATE) {
            throw new IOException(
                    "its sample rate is " + sampleRate + " Hz, but must be from " + MIN_RATE + " to " + MAX_RATE);
        }
    }

    static void checkLength(long frames, int sampleRate) throws IOException {
        if (frames <= 0) {
            throw new IOException("it holds no samples");
        }
        if (frames > MAX_HOURS * 3600L * sampleRate) {
            throw new IOException("it is longer than " + MAX_HOURS + " hours");
        }
    }

    static IOException unsupported(String format) {
        return new IOException(
                "it is " + format + ", which cannot be played: convert it to PCM WAV, Ogg Vorbis or MP3");
    }

    static IOException truncated(String where) {
        return new IOException("it is cut short " + where);
    }

    /** Tells whether {@code text}, one byte for each character, stands at an offset, which may be past the end. */
    static boolean has(ByteBuffer file, int at, String text) {
        if (at > file.limit() - text.length()) {
            return false;
        }
        for (int i = 0; i < text.length(); i++) {
            if (Byte.toUnsignedInt(file.get(at + i)) != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    static ByteBuffer part(ByteBuffer file, int at, int length) {
        return file.slice(at, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Taggers put ID3 tags before any format, and some add a second one without removing the first. */
    private static ByteBuffer afterTags(ByteBuffer file) throws IOException {
        int at = 0;
        while (has(file, at, "ID3")) {
            if (file.limit() - at < ID3_HEADER) {
                throw truncated("in its ID3 tag");
            }
            int size = 0;
            for (int i = 6; i < ID3_HEADER; i++) {
                size = size << 7 | (file.get(at + i) & 0x7F);
            }
            boolean footer = (file.get(at + 5) & 0x10) != 0;
            size += footer ? 2 * ID3_HEADER : ID3_HEADER;
            if (size > file.limit() - at) {
                throw truncated("in its ID3 tag");
            }
            at += size;
        }
        return part(file, at, file.limit() - at);
    }
}
