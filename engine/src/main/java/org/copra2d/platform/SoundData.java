package org.copra2d.platform;

import java.nio.ByteBuffer;

/**
 * A sound whose structure the engine has checked, ready for an {@link AudioDevice}. A frame is one sample of each
 * channel. It never changes, and is equal only to itself.
 */
public final class SoundData {
    /** What {@link #bytes()} holds. */
    public enum Encoding {
        /** Signed 16-bit samples, little-endian, left before right. */
        PCM,
        /** One whole Ogg Vorbis stream. */
        VORBIS,
        /** MPEG Layer III frames, end to end, with no tags. */
        MP3
    }

    private final String name;
    private final Encoding encoding;
    private final ByteBuffer bytes;
    private final int channels;
    private final int sampleRate;
    private final int skippedFrames;
    private final long frames;

    /** Takes what remains of {@code bytes}, without a copy. */
    public SoundData(
            String name,
            Encoding encoding,
            ByteBuffer bytes,
            int channels,
            int sampleRate,
            int skippedFrames,
            long frames) {
        this.name = name;
        this.encoding = encoding;
        this.bytes = bytes.slice().asReadOnlyBuffer();
        this.channels = channels;
        this.sampleRate = sampleRate;
        this.skippedFrames = skippedFrames;
        this.frames = frames;
    }

    /** Returns the file's name, for messages. */
    public String name() {
        return name;
    }

    /** Returns how the bytes are encoded. */
    public Encoding encoding() {
        return encoding;
    }

    /** Returns a new read-only view of the bytes. */
    public ByteBuffer bytes() {
        return bytes.duplicate();
    }

    /** Returns 1 or 2. */
    public int channels() {
        return channels;
    }

    /** Returns the frames in a second. */
    public int sampleRate() {
        return sampleRate;
    }

    /** Returns how many frames a decoder gives before the sound begins. */
    public int skippedFrames() {
        return skippedFrames;
    }

    /** Returns the sound's length in frames, at least 1. What a decoder gives after those is padding. */
    public long frames() {
        return frames;
    }
}
