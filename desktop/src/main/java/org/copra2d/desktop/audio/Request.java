package org.copra2d.desktop.audio;

import org.copra2d.platform.AudioDevice;
import org.copra2d.platform.SoundData;

/** What the game wants of one voice. The game's thread writes it, and the sound thread makes OpenAL follow. */
final class Request implements AudioDevice.Voice {
    final SoundData sound;
    final long firstFrame;
    final boolean loop;
    private final Runnable changed;
    volatile float volume;
    volatile float pitch;
    volatile float pan;
    volatile boolean paused;
    private volatile boolean done;
    private double unheardSeconds;

    Request(SoundData sound, long firstFrame, boolean loop, Runnable changed) {
        this.sound = sound;
        this.firstFrame = firstFrame;
        this.loop = loop;
        this.changed = changed;
    }

    /** Counts time with no device, and ends a sound that would be over by now, so that it does not come late. */
    void miss(double seconds) {
        if (!loop && !paused) {
            unheardSeconds += seconds * pitch;
            if (unheardSeconds * sound.sampleRate() >= sound.frames() - firstFrame) {
                stop();
            }
        }
    }

    @Override
    public void adjust(float volume, float pitch, float pan) {
        this.volume = volume;
        this.pitch = pitch;
        this.pan = pan;
        changed.run();
    }

    @Override
    public void setPaused(boolean paused) {
        this.paused = paused;
        changed.run();
    }

    @Override
    public void stop() {
        done = true;
        changed.run();
    }

    @Override
    public boolean isDone() {
        return done;
    }
}
