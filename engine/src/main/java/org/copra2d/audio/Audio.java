package org.copra2d.audio;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.copra2d.asset.AssetException;
import org.copra2d.asset.Assets;
import org.copra2d.internal.director.DirectorHooks;
import org.copra2d.platform.AudioDevice;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * One Director's sound: up to {@link #MAX_EFFECTS} effects and one piece of music. Use it on the Director's thread.
 *
 * <p>Nothing that a game can see here depends on the device. A playback ends when the frames have added up to its
 * length, whatever has been heard by then, and a bad file throws the same exception with no device. Sound goes on
 * through scene switches and pauses of the Director, and takes no notice of time scales.
 */
public final class Audio {
    /**
     * How many effects can be playing or paused at once. One more stops the oldest that does not loop, and if all of
     * them loop it is not played.
     */
    public static final int MAX_EFFECTS = 64;

    private final Assets assets;
    private final AudioDevice device;
    private final Scheduler scheduler;

    /** Oldest first. One that has ended stays while it can be heard, but gives way before any other. */
    private final List<Playback> effects = new ArrayList<>();

    private @Nullable Playback music;
    private boolean heard = true;
    private float masterVolume = 1;
    private float effectsVolume = 1;
    private float musicVolume = 1;
    private boolean closed;

    /** Takes over the device. Only a Director can call this, since only it has the hooks. */
    public Audio(Assets assets, AudioDevice device, Scheduler scheduler, DirectorHooks hooks) {
        this.scheduler = scheduler;
        this.assets = assets;
        this.device = device;
        hooks.eachFrame(this::update);
        hooks.onHeard(this::setHeard);
        hooks.atEnd(this::close);
    }

    /**
     * Loads a sound and gets the device ready for it, so that it first plays without delay. Any thread may call this.
     * {@link Assets#release} lets go of the sound.
     *
     * @throws AssetException if the file is missing, damaged or too large
     */
    public Sound preload(String name) {
        Sound sound = assets.load(Sound.TYPE, name);
        device.prepare(sound.data);
        return sound;
    }

    /**
     * Plays a file once, over whatever else is playing.
     *
     * @throws AssetException if the file is missing, damaged or too large
     */
    public Playback playEffect(String name) {
        return playEffect(name, false);
    }

    /** Like {@link #playEffect(String)}, and with {@code loop} until it is stopped. */
    public Playback playEffect(String name, boolean loop) {
        return playEffect(name, loop, 1, 0, 1);
    }

    /** Like {@link #playEffect(String, boolean)}, with the values that {@link Playback}'s setters take. */
    public Playback playEffect(String name, boolean loop, float pitch, float pan, float volume) {
        scheduler.checkThread();
        Playback effect = new Playback(scheduler, assets.load(Sound.TYPE, name), loop, pitch, pan, volume);
        if (!closed && (effects.size() < MAX_EFFECTS || evict(Playback::hasEnded) || evict(old -> !old.isLooping()))) {
            effect.start(output(), masterVolume * effectsVolume);
            effects.add(effect);
        } else {
            effect.stop();
        }
        return effect;
    }

    /** Pauses the effects that are playing now. Later ones play as usual. */
    public void pauseAllEffects() {
        scheduler.checkThread();
        effects.forEach(Playback::pause);
    }

    /** Resumes every paused effect. */
    public void resumeAllEffects() {
        scheduler.checkThread();
        effects.forEach(Playback::resume);
    }

    /** Stops every effect. */
    public void stopAllEffects() {
        scheduler.checkThread();
        effects.forEach(Playback::stop);
        effects.clear();
    }

    /**
     * Plays a file from its start in place of the music so far, once or with {@code loop} until it is stopped.
     *
     * @throws AssetException if the file is missing, damaged or too large; the music so far then goes on
     */
    public Playback playMusic(String name, boolean loop) {
        scheduler.checkThread();
        Playback next = new Playback(scheduler, assets.load(Sound.TYPE, name), loop, 1, 0, 1);
        stopMusic();
        if (closed) {
            next.stop();
        } else {
            next.start(output(), masterVolume * musicVolume);
            music = next;
        }
        return next;
    }

    /** Pauses the music, if there is any. */
    public void pauseMusic() {
        scheduler.checkThread();
        if (music != null) {
            music.pause();
        }
    }

    /** Resumes the music, if it is paused. */
    public void resumeMusic() {
        scheduler.checkThread();
        if (music != null) {
            music.resume();
        }
    }

    /** Stops the music, if there is any. */
    public void stopMusic() {
        scheduler.checkThread();
        if (music != null) {
            music.stop();
            music = null;
        }
    }

    /** Returns what is playing or paused: the music, if any, and then the effects, oldest first. */
    public List<Playback> getPlaybacks() {
        return Stream.concat(Stream.ofNullable(music), effects.stream())
                .filter(playback -> playback.isPlaying() || playback.isPaused())
                .toList();
    }

    /** Tells whether there is music that has neither ended nor been paused. */
    public boolean isMusicPlaying() {
        return music != null && music.isPlaying();
    }

    /** Returns the volume of everything, at first 1. */
    public float getMasterVolume() {
        return masterVolume;
    }

    /**
     * Sets the amplitude of everything, kept within 0 to 1. It multiplies the other volumes.
     *
     * @throws IllegalArgumentException if it is NaN
     */
    public void setMasterVolume(float volume) {
        scheduler.checkThread();
        masterVolume = Playback.within(volume, 0, 1, "volume");
        applyVolumes();
    }

    /** Returns the volume of the effects, at first 1. */
    public float getEffectsVolume() {
        return effectsVolume;
    }

    /** Like {@link #setMasterVolume}, for all effects, now and later. */
    public void setEffectsVolume(float volume) {
        scheduler.checkThread();
        effectsVolume = Playback.within(volume, 0, 1, "volume");
        applyVolumes();
    }

    /** Returns the volume of the music, at first 1. */
    public float getMusicVolume() {
        return musicVolume;
    }

    /** Like {@link #setMasterVolume}, for all music, now and later. */
    public void setMusicVolume(float volume) {
        scheduler.checkThread();
        musicVolume = Playback.within(volume, 0, 1, "volume");
        applyVolumes();
    }

    /** Moves the playbacks' clocks on by a frame's delta. What is heard does not wait for it. */
    private void update(double seconds) {
        long ticks = Ticks.of(seconds, "seconds");
        for (int i = effects.size() - 1; i >= 0; i--) {
            Playback effect = effects.get(i);
            effect.advance(ticks);
            if (effect.hasDiedAway()) {
                effects.remove(i);
            }
        }
        if (music != null) {
            music.advance(ticks);
        }
    }

    private void setHeard(boolean nowHeard) {
        if (heard != nowHeard) {
            heard = nowHeard;
            effects.forEach(effect -> effect.moveTo(output()));
            if (music != null) {
                music.moveTo(output());
            }
        }
    }

    private AudioDevice output() {
        return heard ? device : AudioDevice.SILENT;
    }

    /** Stops everything and closes the device, and nothing plays from then on. */
    private void close() {
        closed = true;
        stopAllEffects();
        stopMusic();
        device.close();
    }

    private boolean evict(Predicate<Playback> suits) {
        for (int i = 0; i < effects.size(); i++) {
            if (suits.test(effects.get(i))) {
                effects.remove(i).stop();
                return true;
            }
        }
        return false;
    }

    private void applyVolumes() {
        for (int i = 0; i < effects.size(); i++) {
            effects.get(i).setGroupVolume(masterVolume * effectsVolume);
        }
        if (music != null) {
            music.setGroupVolume(masterVolume * musicVolume);
        }
    }
}
