package org.copra2d.lua.cc.sound;

import java.util.List;
import org.copra2d.audio.Audio;
import org.copra2d.audio.Playback;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.jspecify.annotations.Nullable;

/** {@code cc.SimpleAudioEngine}: effects, and one piece of music. */
final class SimpleAudio {
    private final Binder binder;
    private final Sounds sounds;
    private final Audio audio;
    private @Nullable Playback music;
    private String musicName = "";

    SimpleAudio(Binder binder, Sounds sounds) {
        this.binder = binder;
        this.sounds = sounds;
        audio = sounds.audio;
    }

    void bind() {
        LuaClass<Void> engine = binder.service("cc.SimpleAudioEngine")
                .alias("sharedEngine", "getInstance")
                .command("destroyInstance()", in -> {
                    stopMusic();
                    own().forEach(Playback::stop);
                    sounds.unloadAll();
                })
                .command("preloadEffect(file: string)", in -> sounds.load(in, in.text()))
                .command("unloadEffect(file: string)", sounds::unload)
                .function(
                        "playEffect(file: string, loop?: boolean, pitch?: number, pan?: number, gain?: number): integer",
                        this::playEffect)
                .command("pauseEffect(id: integer)", in -> sounds.playback(in).ifPresent(Playback::pause))
                .command("resumeEffect(id: integer)", in -> sounds.playback(in).ifPresent(Playback::resume))
                .command("stopEffect(id: integer)", in -> sounds.playback(in).ifPresent(Playback::stop))
                .command("pauseAllEffects()", in -> own().forEach(Playback::pause))
                .command("resumeAllEffects()", in -> own().forEach(Playback::resume))
                .command("stopAllEffects()", in -> own().forEach(Playback::stop))
                .function("getEffectsVolume(): number", in -> audio.getEffectsVolume())
                .command("setEffectsVolume(volume: number)", in -> {
                    float before = audio.getEffectsVolume();
                    audio.setEffectsVolume(in.real());
                    binder.onClose("effects volume", () -> audio.setEffectsVolume(before));
                });
        bindMusic(engine, "Music");
        bindMusic(engine, "BackgroundMusic");
        binder.onClose("music", this::stopMusic);
    }

    private void bindMusic(LuaClass<Void> engine, String word) {
        engine.command("preload" + word + "(file: string)", in -> sounds.load(in, in.text()))
                .command("play" + word + "(file: string, loop?: boolean)", this::playMusic)
                .command("pause" + word + "()", in -> audio.pauseMusic())
                .command("resume" + word + "()", in -> audio.resumeMusic())
                .command("rewind" + word + "()", in -> {
                    if (music != null) {
                        music = audio.playMusic(musicName, music.isLooping());
                    }
                })
                .command("stop" + word + "(releaseData?: boolean)", in -> {
                    audio.stopMusic();
                    if (in.truth(false) && music != null) {
                        sounds.unload(musicName);
                        music = null;
                    }
                })
                .function("is" + word + "Playing(): boolean", in -> audio.isMusicPlaying())
                .function("willPlay" + word + "(): boolean", in -> true)
                .function("get" + word + "Volume(): number", in -> audio.getMusicVolume())
                .command("set" + word + "Volume(volume: number)", in -> {
                    float before = audio.getMusicVolume();
                    audio.setMusicVolume(in.real());
                    binder.onClose("music volume", () -> audio.setMusicVolume(before));
                });
    }

    private long playEffect(Arguments in) {
        String file = in.text();
        String name = sounds.load(in, file);
        if (name == null) {
            in.skip(in.left());
            return Sounds.NO_ID;
        }
        Playback playback = audio.playEffect(name, in.truth(false), in.real(1), in.real(0), in.real(1));
        return sounds.add(new Sounds.Effect(playback, file));
    }

    private void playMusic(Arguments in) {
        String name = sounds.load(in, in.text());
        boolean loop = in.truth(false);
        if (name == null) {
            stopMusic();
        } else {
            music = audio.playMusic(name, loop);
            musicName = name;
        }
    }

    /** Leaves alone any music that Java has started. */
    private void stopMusic() {
        if (music != null) {
            music.stop();
            music = null;
        }
    }

    /** Returns the effects that this API has started. */
    private List<Playback> own() {
        return sounds.startedBy(false);
    }
}
