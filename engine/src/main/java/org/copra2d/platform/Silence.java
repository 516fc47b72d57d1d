package org.copra2d.platform;

/** The device that plays nothing, and its only voice. */
enum Silence implements AudioDevice, AudioDevice.Voice {
    INSTANCE;

    @Override
    public void prepare(SoundData sound) {}

    @Override
    public Voice play(SoundData sound, long firstFrame, boolean loop, float volume, float pitch, float pan) {
        return this;
    }

    @Override
    public void close() {}

    @Override
    public void adjust(float volume, float pitch, float pan) {}

    @Override
    public void setPaused(boolean paused) {}

    @Override
    public void stop() {}

    @Override
    public boolean isDone() {
        return true;
    }
}
