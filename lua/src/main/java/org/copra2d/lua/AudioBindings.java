package org.copra2d.lua;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.copra2d.audio.Audio;
import org.copra2d.audio.Playback;
import org.jspecify.annotations.Nullable;

/** The two sound APIs of cocos2d-x, over the Director's audio. */
final class AudioBindings {
    private final Audio audio;
    private final Map<Long, Playback> effects = new HashMap<>();
    private long lastId;
    private @Nullable Playback music;

    private AudioBindings(Audio audio) {
        this.audio = audio;
    }

    static void declare(Session session) {
        Audio audio = session.director.getAudio();
        AudioBindings bindings = new AudioBindings(audio);
        bindings.declareSimple(session);
        bindings.declareEngine(session.api);
        session.onClose("sound", bindings::stopAll);
    }

    private void declareSimple(Session session) {
        session.api
                .singleton("cc.SimpleAudioEngine")
                .command("preloadEffect", in -> audio.preload(in.file()))
                .command("preloadMusic", in -> audio.preload(in.file()))
                .function(
                        "playEffect",
                        in -> add(audio.playEffect(in.file(), in.truth(false), in.real(1), in.real(0), in.real(1))))
                .command("pauseEffect", in -> effect(in).ifPresent(Playback::pause))
                .command("resumeEffect", in -> effect(in).ifPresent(Playback::resume))
                .command("stopEffect", in -> effect(in).ifPresent(Playback::stop))
                .command("pauseAllEffects", in -> effects.values().forEach(Playback::pause))
                .command("resumeAllEffects", in -> effects.values().forEach(Playback::resume))
                .command("stopAllEffects", in -> effects.values().forEach(Playback::stop))
                .command("playMusic", in -> music = audio.playMusic(in.file(), in.truth(false)))
                .command("pauseMusic", in -> audio.pauseMusic())
                .command("resumeMusic", in -> audio.resumeMusic())
                .command("stopMusic", in -> audio.stopMusic())
                .function("isMusicPlaying", in -> audio.isMusicPlaying())
                .function("getEffectsVolume", in -> audio.getEffectsVolume())
                .command("setEffectsVolume", in -> {
                    float before = audio.getEffectsVolume();
                    audio.setEffectsVolume(in.real());
                    session.onClose("effects volume", () -> audio.setEffectsVolume(before));
                })
                .function("getMusicVolume", in -> audio.getMusicVolume())
                .command("setMusicVolume", in -> {
                    float before = audio.getMusicVolume();
                    audio.setMusicVolume(in.real());
                    session.onClose("music volume", () -> audio.setMusicVolume(before));
                });
    }

    private void declareEngine(Api api) {
        api.service("ccexp.AudioEngine")
                .command("preload", in -> audio.preload(in.file()))
                .function("play2d", in -> add(audio.playEffect(in.file(), in.truth(false), 1, 0, in.real(1))))
                .command("pause", in -> effect(in).ifPresent(Playback::pause))
                .command("resume", in -> effect(in).ifPresent(Playback::resume))
                .command("stop", in -> effect(in).ifPresent(Playback::stop))
                .command("pauseAll", in -> effects.values().forEach(Playback::pause))
                .command("resumeAll", in -> effects.values().forEach(Playback::resume))
                .command("stopAll", in -> effects.values().forEach(Playback::stop))
                .function("getVolume", in -> effect(in).map(Playback::getVolume).orElse(0f))
                .command("setVolume", in -> effect(in).ifPresent(effect -> effect.setVolume(in.real())));
    }

    private long add(Playback effect) {
        effects.values().removeIf(old -> !old.isPlaying() && !old.isPaused());
        effects.put(++lastId, effect);
        return lastId;
    }

    private Optional<Playback> effect(Arguments in) {
        return Optional.ofNullable(effects.get(in.wholeNumber()));
    }

    private void stopAll() {
        effects.values().forEach(Playback::stop);
        if (music != null) {
            music.stop();
        }
    }
}
