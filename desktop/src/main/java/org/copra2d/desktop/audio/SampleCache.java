package org.copra2d.desktop.audio;

import static org.lwjgl.system.MemoryUtil.memAllocShort;
import static org.lwjgl.system.MemoryUtil.memFree;

import java.io.IOException;
import java.nio.ShortBuffer;
import java.util.Map;
import java.util.WeakHashMap;
import org.copra2d.platform.SoundData;

/** Decodes a short sound once and keeps its samples for as long as the sound lives. A long one is decoded as it plays. */
final class SampleCache {
    /** Six seconds of stereo at 44.1 kHz, in a megabyte. */
    static final int MAX_SAMPLES = 1 << 19;

    private final Map<SoundData, short[]> decoded = new WeakHashMap<>();

    Samples open(SoundData sound) throws IOException {
        long count = sound.frames() * sound.channels();
        if (sound.encoding() == SoundData.Encoding.PCM || count > MAX_SAMPLES) {
            return Samples.open(sound);
        }
        short[] samples = decoded.get(sound);
        if (samples == null) {
            samples = decode(sound, (int) count);
            decoded.put(sound, samples);
        }
        return Samples.of(ShortBuffer.wrap(samples));
    }

    private static short[] decode(SoundData sound, int count) throws IOException {
        ShortBuffer buffer = memAllocShort(count);
        try (Samples samples = Samples.open(sound)) {
            samples.read(buffer);
            short[] result = new short[buffer.position()];
            buffer.get(0, result);
            return result;
        } finally {
            memFree(buffer.clear());
        }
    }
}
