package org.copra2d.lua.cc;

import java.util.List;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaModule;

/** All the {@code cc} classes. A module may add to the classes of those before it. */
public final class CcModule implements LuaModule {
    @Override
    public void bind(Binder binder) {
        List<LuaModule> modules = List.of(
                new NodeModule(),
                new LayerModule(),
                new SchedulerModule(),
                DirectorModule::bind,
                ApplicationModule::bind,
                ScreenModule::bind,
                new TransitionModule(),
                new ActionModule(),
                new TextureModule(),
                new SpriteFrameModule(),
                new SpriteModule(),
                new NineSliceModule(),
                new AnimationModule(),
                new DrawNodeModule(),
                new LabelModule(),
                new MenuModule(),
                new ProgressModule(),
                new EventModule(),
                new ListenerModule(),
                new AudioModule());
        modules.forEach(module -> module.bind(binder));
    }
}
