package org.copra2d.lua.cc.sound;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.copra2d.audio.Audio;
import org.copra2d.audio.Playback;
import org.copra2d.audio.Sound;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaRef;
import org.copra2d.lua.cc.support.Overlooked;
import org.copra2d.scene.Director;
import org.jspecify.annotations.Nullable;

/** The sounds that scripts have loaded, and the effects that they have started, by id. Both sound APIs share them. */
final class Sounds {
    /** The id of a sound that was not played. */
    static final long NO_ID = -1;

    /** An effect that is playing or paused, or has only just finished. */
    static final class Effect {
        final Playback playback;
        final String file;

        /** The name of the profile that {@code play2d} started it under, or null if another call did. */
        @Nullable
        String profile;

        private @Nullable LuaRef onFinish;

        Effect(Playback playback, String file) {
            this.playback = playback;
            this.file = file;
        }

        void setOnFinish(@Nullable LuaRef callback) {
            if (onFinish != null) {
                onFinish.release();
            }
            onFinish = callback;
        }
    }

    final Audio audio;

    private final Director director;
    private final Map<String, Sound> loaded = new HashMap<>();
    private final Map<Long, Effect> effects = new HashMap<>();
    private long nextId;

    Sounds(Binder binder) {
        director = binder.director();
        audio = director.getAudio();
        binder.onClose("sound effects", this::stopAll);
    }

    /** Loads a file and returns the name to play it by, or null if a file that cannot be played is forgiven. */
    @Nullable
    String load(Arguments in, String file) {
        return Overlooked.load(in, file, name -> {
            loaded.put(name, audio.preload(name));
            return name;
        });
    }

    /** Takes a file's name and lets go of its sound, which goes on where it is playing. Returns it, if it was loaded. */
    @Nullable
    Sound unload(Arguments in) {
        return unload(Overlooked.find(in, in.text()));
    }

    /** The same for a name that {@link #load} returned. */
    @Nullable
    Sound unload(@Nullable String name) {
        Sound sound = loaded.remove(name);
        if (sound != null) {
            director.getAssets().release(sound);
        }
        return sound;
    }

    void unloadAll() {
        loaded.values().forEach(director.getAssets()::release);
        loaded.clear();
    }

    /** Gives an effect that has just been started its id. */
    long add(Effect effect) {
        forgetStopped();
        long id = nextId++;
        effects.put(id, effect);
        effect.playback.onFinish(() -> finish(id));
        return id;
    }

    /** Takes an id. One whose effect is over is no mistake. */
    Optional<Effect> effect(Arguments in) {
        return Optional.ofNullable(effects.get(in.longInteger())).filter(effect -> !effect.playback.isStopped());
    }

    Optional<Playback> playback(Arguments in) {
        return effect(in).map(effect -> effect.playback);
    }

    List<Effect> all() {
        forgetStopped();
        return List.copyOf(effects.values());
    }

    /** Returns what {@code play2d} has started, or else what {@code playEffect} has. */
    List<Playback> startedBy(boolean play2d) {
        return all().stream()
                .filter(effect -> (effect.profile != null) == play2d)
                .map(effect -> effect.playback)
                .toList();
    }

    private void stopAll() {
        effects.values().forEach(effect -> effect.playback.stop());
    }

    private void finish(long id) {
        Effect effect = effects.remove(id);
        if (effect != null && effect.onFinish != null) {
            try {
                if (!effect.playback.isStopped()) {
                    effect.onFinish.callWith(id, effect.file);
                }
            } finally {
                effect.setOnFinish(null);
            }
        }
    }

    private void forgetStopped() {
        effects.values().removeIf(effect -> {
            if (effect.playback.isStopped()) {
                effect.setOnFinish(null);
            }
            return effect.playback.isStopped();
        });
    }
}
