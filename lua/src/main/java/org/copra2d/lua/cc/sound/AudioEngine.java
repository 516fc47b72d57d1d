package org.copra2d.lua.cc.sound;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.copra2d.audio.Audio;
import org.copra2d.audio.Playback;
import org.copra2d.audio.Sound;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaRef;
import org.copra2d.lua.cc.sound.Sounds.Effect;
import org.copra2d.scheduler.Scheduler;

/** {@code ccexp.AudioEngine}, where every sound has an id. */
final class AudioEngine {
    private static final int STATE_ERROR = -1;
    private static final int STATE_PLAYING = 1;
    private static final int STATE_PAUSED = 2;
    private static final double TIME_UNKNOWN = -1;

    /** Limits the sounds that are played under one name: how many at once, and how soon after each other. 0 is none. */
    private record Profile(String name, int maxInstances, double minDelay) {
        static final Profile DEFAULT = new Profile("", 0, 0);

        static Profile of(Map<?, ?> fields) {
            return new Profile(
                    fields.get("name") instanceof String name ? name : "",
                    fields.get("maxInstances") instanceof Number most ? most.intValue() : 0,
                    fields.get("minDelay") instanceof Number delay ? delay.doubleValue() : 0);
        }

        Map<String, Object> fields() {
            return Map.of("name", name, "maxInstances", maxInstances, "minDelay", minDelay);
        }
    }

    private final Binder binder;
    private final Sounds sounds;
    private final Scheduler scheduler;
    private final Map<String, Profile> profiles = new HashMap<>();
    private final Map<String, Double> lastPlayed = new HashMap<>();
    private int maxInstances = 32;
    private boolean enabled = true;

    AudioEngine(Binder binder, Sounds sounds) {
        this.binder = binder;
        this.sounds = sounds;
        scheduler = binder.director().getScheduler();
    }

    void bind() {
        binder.service("ccexp.AudioProfile").function("new(): table", in -> Profile.DEFAULT.fields());
        binder.service("ccexp.AudioEngine")
                .function("lazyInit(): boolean", in -> true)
                .command("preload(file: string, fn?: function)", this::preload)
                .function("play2d(file: string, loop?: boolean, volume?: number, profile?: table): integer", this::play)
                .command("pause(id: integer)", in -> sounds.playback(in).ifPresent(Playback::pause))
                .command("resume(id: integer)", in -> sounds.playback(in).ifPresent(Playback::resume))
                .command("stop(id: integer)", in -> sounds.playback(in).ifPresent(Playback::stop))
                .command("pauseAll()", in -> own().forEach(Playback::pause))
                .command("resumeAll()", in -> own().forEach(Playback::resume))
                .command("stopAll()", in -> own().forEach(Playback::stop))
                .function(
                        "getState(id: integer): integer",
                        in -> sounds.playback(in)
                                .map(one -> one.isPaused() ? STATE_PAUSED : STATE_PLAYING)
                                .orElse(STATE_ERROR))
                .function(
                        "getVolume(id: integer): number",
                        in -> sounds.playback(in).map(Playback::getVolume).orElse(0f))
                .command(
                        "setVolume(id: integer, volume: number)",
                        in -> change(in, one -> one.playback.setVolume(in.real())))
                .function(
                        "isLoop(id: integer): boolean",
                        in -> sounds.playback(in).map(Playback::isLooping).orElse(false))
                .command(
                        "setLoop(id: integer, loop: boolean)",
                        in -> change(in, one -> one.playback.setLooping(in.truth())))
                .function(
                        "getDuration(id: integer): number",
                        in -> sounds.playback(in)
                                .map(one -> one.getSound().getDuration())
                                .orElse(TIME_UNKNOWN))
                .function(
                        "getCurrentTime(id: integer): number",
                        in -> sounds.playback(in).map(Playback::getCurrentTime).orElse(0.0))
                .function(
                        "setCurrentTime(id: integer, seconds: number): boolean",
                        in -> change(in, one -> one.playback.setCurrentTime(in.number())))
                .command(
                        "setFinishCallback(id: integer, fn: function)",
                        in -> change(in, one -> one.setOnFinish(binder.root().hold(in.value()))))
                .command("uncache(file: string)", this::uncache)
                .command("uncacheAll()", in -> {
                    own().forEach(Playback::stop);
                    sounds.unloadAll();
                })
                .alias("endToLua", "uncacheAll")
                .function("getPlayingAudioCount(): integer", in -> own().size())
                .function("getMaxAudioInstance(): integer", in -> maxInstances)
                .function("setMaxAudioInstance(count: integer): boolean", in -> {
                    int count = in.integer();
                    boolean possible = count > 0 && count <= Audio.MAX_EFFECTS;
                    maxInstances = possible ? count : maxInstances;
                    return possible;
                })
                .function("isEnabled(): boolean", in -> enabled)
                .command("setEnabled(on: boolean)", in -> {
                    enabled = in.truth();
                    if (!enabled) {
                        own().forEach(Playback::stop);
                    }
                })
                .function(
                        "getProfile(id: integer) or (name: string): table|nil",
                        in -> (in.nextIs("string")
                                        ? Optional.of(in.text())
                                        : sounds.effect(in).map(one -> one.profile))
                                .map(profiles::get)
                                .map(Profile::fields)
                                .orElse(null));
    }

    private long play(Arguments in) {
        String file = in.text();
        boolean loop = in.truth(false);
        float volume = in.real(1);
        Profile profile = in.has() && in.data() instanceof Map<?, ?> fields ? Profile.of(fields) : Profile.DEFAULT;
        String name = enabled ? sounds.load(in, file) : null;
        if (name == null || own().size() >= maxInstances || !allows(profile)) {
            return Sounds.NO_ID;
        }
        Effect effect = new Effect(sounds.audio.playEffect(name, loop, 1, 0, volume), file);
        effect.profile = profile.name;
        profiles.put(profile.name, profile);
        lastPlayed.put(profile.name, scheduler.getRealTime());
        return sounds.add(effect);
    }

    private boolean allows(Profile profile) {
        long playing = sounds.all().stream()
                .filter(one -> profile.name.equals(one.profile))
                .count();
        double waited = scheduler.getRealTime() - lastPlayed.getOrDefault(profile.name, Double.NEGATIVE_INFINITY);
        return (profile.maxInstances <= 0 || playing < profile.maxInstances) && waited >= profile.minDelay;
    }

    /** Takes an id and changes its effect, and tells whether there was one. */
    private boolean change(Arguments in, Consumer<Effect> change) {
        Optional<Effect> effect = sounds.effect(in);
        effect.ifPresentOrElse(change, () -> in.skip(1));
        return effect.isPresent();
    }

    private void preload(Arguments in) {
        boolean loaded = sounds.load(in, in.text()) != null;
        if (in.has()) {
            LuaRef callback = binder.root().hold(in.value());
            scheduler.post(() -> {
                try {
                    callback.callWith(loaded);
                } finally {
                    callback.release();
                }
            });
        }
    }

    private void uncache(Arguments in) {
        Sound sound = sounds.unload(in);
        for (Effect effect : sounds.all()) {
            if (effect.playback.getSound() == sound) {
                effect.playback.stop();
            }
        }
    }

    /** Returns the effects that this API has started. */
    private List<Playback> own() {
        return sounds.startedBy(true);
    }
}
