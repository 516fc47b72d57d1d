package org.copra2d.platform;

/**
 * Makes sounds heard. It may be called on any thread, returns without waiting for the hardware, and never throws: one
 * that cannot play stays silent. A game cannot read anything back from it.
 */
public interface AudioDevice extends AutoCloseable {
    /** Plays nothing, and says nothing about it. */
    AudioDevice SILENT = Silence.INSTANCE;

    /** Gets ready to play {@code sound} without delay. */
    void prepare(SoundData sound);

    /** Starts a sound, so many frames of samples into it. The last three arguments are those of {@link Voice#adjust}. */
    Voice play(SoundData sound, long firstFrame, boolean loop, float volume, float pitch, float pan);

    /** Stops every voice and frees the hardware. Closing it again does nothing. */
    @Override
    void close();

    /** One sound on its way through the device. */
    interface Voice {
        /** A voice that is never heard. */
        Voice NONE = Silence.INSTANCE;

        /** Sets the amplitude from 0 to 1, the speed from 0.25 to 4, and the place from -1 (left) to 1 (right). */
        void adjust(float volume, float pitch, float pan);

        /** Holds the sound where it is, or lets it go on. */
        void setPaused(boolean paused);

        /** Ends the sound for good. */
        void stop();

        /** Tells whether nothing more will be heard of it. */
        boolean isDone();
    }
}
