package org.copra2d.scene;

import java.lang.reflect.Constructor;
import org.copra2d.action.ActionTarget;
import org.copra2d.action.RunningActions;
import org.copra2d.asset.Assets;
import org.copra2d.audio.Audio;
import org.copra2d.internal.upkeep.Upkeep;
import org.copra2d.platform.AudioDevice;
import org.copra2d.platform.Platform;
import org.copra2d.render.ReleasePool;
import org.copra2d.scheduler.Agenda;
import org.copra2d.scheduler.Scheduler;

/**
 * Makes the parts of a Director and a node that live in other exported packages. Java has no access level between a
 * package and everyone, and a public constructor would be promised for ever, so theirs are package-private and called
 * by reflection, which a module may use on itself without being open.
 */
final class Parts {
    private static final Constructor<Assets> ASSETS;
    private static final Constructor<Audio> AUDIO;
    private static final Constructor<RunningActions> ACTIONS;

    static {
        try {
            ASSETS = Assets.class.getDeclaredConstructor(Platform.class, ReleasePool.class, Upkeep.class);
            AUDIO = Audio.class.getDeclaredConstructor(Assets.class, AudioDevice.class, Scheduler.class, Upkeep.class);
            ACTIONS = RunningActions.class.getDeclaredConstructor(ActionTarget.class, Agenda.class);
        } catch (NoSuchMethodException stripped) {
            throw new LinkageError("a constructor of the engine is missing; a shrinker must keep them", stripped);
        }
        ASSETS.setAccessible(true);
        AUDIO.setAccessible(true);
        ACTIONS.setAccessible(true);
    }

    private Parts() {}

    static Assets assets(Platform platform, ReleasePool pool, Upkeep upkeep) {
        return make(ASSETS, platform, pool, upkeep);
    }

    static Audio audio(Assets assets, AudioDevice device, Scheduler scheduler, Upkeep upkeep) {
        return make(AUDIO, assets, device, scheduler, upkeep);
    }

    static RunningActions actions(ActionTarget target, Agenda agenda) {
        return make(ACTIONS, target, agenda);
    }

    private static <T> T make(Constructor<T> constructor, Object... arguments) {
        try {
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException failed) {
            throw new IllegalStateException("cannot make " + constructor.getName(), failed);
        }
    }
}
