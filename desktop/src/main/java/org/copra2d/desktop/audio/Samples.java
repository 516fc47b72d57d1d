package org.copra2d.desktop.audio;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import org.copra2d.platform.SoundData;

/** One pass over a sound's 16-bit samples, left before right. */
interface Samples extends AutoCloseable {
    /** Starts at the beginning of {@code sound}. */
    static Samples open(SoundData sound) throws IOException {
        return switch (sound.encoding()) {
            case PCM -> of(sound.bytes().order(ByteOrder.LITTLE_ENDIAN).asShortBuffer());
            case VORBIS -> new VorbisSamples(sound);
            case MP3 -> new Mp3Samples(sound);
        };
    }

    /** Reads what remains of {@code samples}, and moves its position. */
    static Samples of(ShortBuffer samples) {
        return out -> move(samples, out);
    }

    /** Moves as many samples as there are and as fit. */
    static void move(ShortBuffer from, ShortBuffer to) {
        int count = Math.min(from.remaining(), to.remaining());
        to.put(to.position(), from, from.position(), count).position(to.position() + count);
        from.position(from.position() + count);
    }

    /** Fills {@code out}, a direct buffer with room for whole frames. Room is left over only at the sound's end. */
    void read(ShortBuffer out) throws IOException;

    @Override
    default void close() {}
}
