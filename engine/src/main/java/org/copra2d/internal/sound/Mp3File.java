package org.copra2d.internal.sound;

import static org.copra2d.internal.sound.SoundFile.has;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.copra2d.platform.SoundData;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the frames of an MP3 file and counts them, which gives the exact length at any bit rate.
 *
 * <p>MP3 is a stream with no end mark, so whatever lies between or after frames is passed over, and so is half a last
 * frame. Loss can be told only when the first frame is a summary that states the count, as most encoders write. LAME's
 * and FFmpeg's summary also states the silence that encoding added at both ends, and without that a loop has a gap.
 */
final class Mp3File {
    /** The samples by which any Layer III decoder lags. */
    private static final int DECODER_DELAY = 529;

    /** So many headers in a row do not come about by chance. */
    private static final int RUN = 3;

    private record Summary(long frames, int delay, int padding) {}

    private Mp3File() {}

    static SoundData read(String name, ByteBuffer file) throws IOException {
        int at = nextRun(file, 0);
        Mp3Header first = Mp3Header.at(file, at);
        if (first == null) {
            throw whyNot(file);
        }
        Summary summary = summary(file.slice(at, first.size()), first);
        if (summary == null) {
            summary = new Summary(0, 0, 0);
        } else {
            at += first.size();
        }

        ByteBuffer frames = ByteBuffer.allocate(file.limit() - at);
        long count = 0;
        while (at < file.limit()) {
            Mp3Header header = Mp3Header.at(file, at);
            if (header != null && header.hasFormatOf(first) && header.size() <= file.limit() - at) {
                frames.put(file.slice(at, header.size()));
                at += header.size();
                count++;
            } else if (startsRun(file, at)) {
                throw new IOException("its sample rate or its channels change part of the way through");
            } else {
                at = nextRun(file, at + 1);
            }
        }
        // Some encoders count the summary's own frame.
        if (count < summary.frames() - 1) {
            throw SoundFile.truncated("or damaged: it has " + count + " of its " + summary.frames() + " frames");
        }
        int skipped = summary.delay() == 0 ? 0 : summary.delay() + DECODER_DELAY;
        long length = count * first.samples() - skipped - Math.max(0, summary.padding() - DECODER_DELAY);
        SoundFile.checkLength(length, first.sampleRate());
        return new SoundData(
                name, SoundData.Encoding.MP3, frames.flip(), first.channels(), first.sampleRate(), skipped, length);
    }

    /** Other formats start their frames with the same bits. */
    private static IOException whyNot(ByteBuffer file) {
        if (Mp3Header.at(file, 0) != null) {
            return SoundFile.truncated("or damaged in its first frames");
        }
        int bits = file.limit() < 4 ? 0 : Integer.reverseBytes(file.getInt(0));
        if (bits >>> 21 != 0x7FF || bits >>> 16 >= 0xFFFE) {
            return new IOException("it is not a WAV, Ogg Vorbis or MP3 file");
        }
        return switch ((bits >> 17) & 3) {
            case 0 -> SoundFile.unsupported("AAC");
            case 1 ->
                (bits & 0xF000) == 0
                        ? new IOException(
                                "it is a free-format MP3, which cannot be played: encode it at a standard bit rate")
                        : new IOException("it is damaged in its first frame");
            default -> SoundFile.unsupported("MPEG Layer I or II");
        };
    }

    private static int nextRun(ByteBuffer file, int from) {
        int at = from;
        while (at < file.limit() && !startsRun(file, at)) {
            at++;
        }
        return at;
    }

    private static boolean startsRun(ByteBuffer file, int start) {
        Mp3Header first = Mp3Header.at(file, start);
        if (first == null) {
            return false;
        }
        int at = start + first.size();
        for (int found = 1; found < RUN; found++) {
            // A click can be shorter than a run.
            if (start == 0 && (at == file.limit() || has(file, at, "TAG"))) {
                return true;
            }
            Mp3Header next = Mp3Header.at(file, at);
            if (next == null || !next.hasFormatOf(first)) {
                return false;
            }
            at += next.size();
        }
        return true;
    }

    /** Reads the frame, which is big-endian, as a summary, or returns null if it is sound. */
    private static @Nullable Summary summary(ByteBuffer frame, Mp3Header header) {
        if (has(frame, 36, "VBRI") && frame.limit() >= 54) {
            return new Summary(Integer.toUnsignedLong(frame.getInt(50)), 0, 0);
        }
        int at = header.summaryOffset();
        if (!(has(frame, at, "Xing") || has(frame, at, "Info")) || frame.limit() < at + 12) {
            return null;
        }
        int fields = frame.getInt(at + 4);
        long frames = (fields & 1) == 0 ? 0 : Integer.toUnsignedLong(frame.getInt(at + 8));
        // The fields are three numbers and a table for seeking.
        int encoder = at + 8 + 4 * Integer.bitCount(fields & 0b1011) + ((fields & 0b100) == 0 ? 0 : 100);
        if (!(has(frame, encoder, "LAME") || has(frame, encoder, "Lav")) || frame.limit() < encoder + 24) {
            return new Summary(frames, 0, 0);
        }
        int silence = frame.getInt(encoder + 20);
        return new Summary(frames, (silence >> 12) & 0xFFF, silence & 0xFFF);
    }
}
