package org.copra2d.audio;

import org.copra2d.asset.AssetType;
import org.copra2d.internal.sound.SoundFile;
import org.copra2d.platform.SoundData;

/** A WAV, Ogg Vorbis or MP3 file, checked and held in memory. Any sound can be played as an effect or as music. */
public final class Sound {
    /** The kind of asset that a sound is, for loading one in the background. */
    public static final AssetType<Sound> TYPE =
            AssetType.of("sound", file -> new Sound(SoundFile.read(file.name(), file.bytes())));

    final SoundData data;

    private Sound(SoundData data) {
        this.data = data;
    }

    /** Returns the name under which the file was found. */
    public String getName() {
        return data.name();
    }

    /** Returns the seconds that it lasts at a pitch of 1. */
    public double getDuration() {
        return data.frames() / (double) data.sampleRate();
    }

    @Override
    public String toString() {
        return "Sound " + getName();
    }
}
