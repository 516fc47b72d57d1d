package org.copra2d.audio;

import org.copra2d.internal.event.Callbacks;
import org.copra2d.platform.AudioDevice;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * One playing of a sound. What it reports follows from the frames' deltas and never from the device, so it is the same
 * in a test, in a replay and on a machine with no sound. Keeping one after it has ended is harmless: it never affects
 * another.
 */
public final class Playback {
    private final Scheduler scheduler;
    private final Sound sound;
    private final long length;
    private AudioDevice device = AudioDevice.SILENT;
    private AudioDevice.Voice voice = AudioDevice.Voice.NONE;
    private float groupVolume;
    private float volume;
    private float pitch;
    private float pan;
    private long position;
    private boolean loop;
    private boolean paused;
    private boolean ended;
    private boolean stopped;
    private @Nullable Runnable onFinish;

    Playback(Scheduler scheduler, Sound sound, boolean loop, float pitch, float pan, float volume) {
        this.scheduler = scheduler;
        this.sound = sound;
        this.loop = loop;
        this.length = Ticks.of(sound.getDuration(), "duration");
        setPitch(pitch);
        setPan(pan);
        setVolume(volume);
    }

    /** Returns what is played. */
    public Sound getSound() {
        return sound;
    }

    /** Tells whether it starts again at its end. */
    public boolean isLooping() {
        return loop;
    }

    /** Has it start again at its end, or end there. It does nothing once it has ended. */
    public void setLooping(boolean looping) {
        scheduler.checkThread();
        if (looping != loop && !ended) {
            loop = looping;
            startVoice();
        }
    }

    /** Tells whether it has neither ended, been stopped nor been paused. */
    public boolean isPlaying() {
        return !ended && !paused;
    }

    /** Tells whether it waits for {@link #resume}. */
    public boolean isPaused() {
        return !ended && paused;
    }

    /** Tells whether {@link #stop} has been called, by the game or to make room for another effect. */
    public boolean isStopped() {
        return stopped;
    }

    /** Returns the seconds from the start of the sound to where it has got, from 0 again in each round of a loop. */
    public double getCurrentTime() {
        return Ticks.toSeconds(position);
    }

    /**
     * Goes on from so many seconds into the sound, kept within its length. It does nothing once it has ended.
     *
     * @throws IllegalArgumentException if it is NaN
     */
    public void setCurrentTime(double seconds) {
        scheduler.checkThread();
        long target = Ticks.of(Math.max(0, Math.min(sound.getDuration(), seconds)), "seconds");
        if (!ended) {
            position = target;
            startVoice();
        }
    }

    /** Has {@code callback} posted to the scheduler when the sound next plays to its end without looping or being stopped. */
    public void onFinish(Runnable callback) {
        scheduler.checkThread();
        onFinish = Callbacks.both(onFinish, callback);
    }

    /** Holds it where it is. Pauses are not counted. */
    public void pause() {
        scheduler.checkThread();
        paused = true;
        voice.setPaused(true);
    }

    /** Lets it go on after a pause. */
    public void resume() {
        scheduler.checkThread();
        paused = false;
        voice.setPaused(false);
    }

    /** Ends it for good. */
    public void stop() {
        scheduler.checkThread();
        ended = true;
        stopped = true;
        onFinish = null;
        voice.stop();
    }

    /** Returns its own volume, without the master's and that of the effects or the music. */
    public float getVolume() {
        return volume;
    }

    /**
     * Sets its amplitude, kept within 0 to 1.
     *
     * @throws IllegalArgumentException if it is NaN
     */
    public void setVolume(float volume) {
        scheduler.checkThread();
        this.volume = within(volume, 0, 1, "volume");
        adjust();
    }

    /** Returns its speed. */
    public float getPitch() {
        return pitch;
    }

    /**
     * Sets its speed, kept within 0.25 to 4. At 2 it is an octave higher and half as long.
     *
     * @throws IllegalArgumentException if it is NaN
     */
    public void setPitch(float pitch) {
        scheduler.checkThread();
        this.pitch = within(pitch, 0.25f, 4, "pitch");
        adjust();
    }

    /** Returns its place between the speakers. */
    public float getPan() {
        return pan;
    }

    /**
     * Sets its place, kept within -1 (left) to 1 (right).
     *
     * @throws IllegalArgumentException if it is NaN
     */
    public void setPan(float pan) {
        scheduler.checkThread();
        this.pan = within(pan, -1, 1, "pan");
        adjust();
    }

    void start(AudioDevice device, float groupVolume) {
        this.groupVolume = groupVolume;
        this.device = device;
        startVoice();
    }

    /** Goes on from where it has got to, on another device. */
    void moveTo(AudioDevice other) {
        device = other;
        if (ended) {
            voice.stop();
        } else {
            startVoice();
        }
    }

    void setGroupVolume(float groupVolume) {
        this.groupVolume = groupVolume;
        adjust();
    }

    /** Reaching the end leaves the voice alone: the device may be behind, and a sound is never cut off for that. */
    void advance(long ticks) {
        if (isPlaying()) {
            position += Math.round(ticks * (double) pitch);
            if (loop) {
                position %= length;
            } else if (position >= length) {
                position = length;
                ended = true;
                if (onFinish != null) {
                    scheduler.post(onFinish);
                    onFinish = null;
                }
            }
        }
    }

    boolean hasEnded() {
        return ended;
    }

    boolean hasDiedAway() {
        return ended && voice.isDone();
    }

    /** A slider or a fade that overshoots a little should not end the game, so only NaN is refused. */
    static float within(float value, float min, float max, String name) {
        if (Float.isNaN(value)) {
            throw new IllegalArgumentException(name + " must be a number, but is NaN");
        }
        return Math.max(min, Math.min(max, value));
    }

    /** A voice is queued seconds ahead, so a change to what comes next takes a new one. */
    private void startVoice() {
        voice.stop();
        long frame = Math.round(getCurrentTime() * sound.data.sampleRate());
        voice = device.play(sound.data, frame, loop, groupVolume * volume, pitch, pan);
        if (paused) {
            voice.setPaused(true);
        }
    }

    private void adjust() {
        voice.adjust(groupVolume * volume, pitch, pan);
    }
}
