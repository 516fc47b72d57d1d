package org.copra2d.lua.cc;

import java.util.List;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.lua.cc.action.ActionModule;
import org.copra2d.lua.cc.action.SchedulerModule;
import org.copra2d.lua.cc.camera.CameraModule;
import org.copra2d.lua.cc.camera.WorldModule;
import org.copra2d.lua.cc.director.ApplicationModule;
import org.copra2d.lua.cc.director.DirectorModule;
import org.copra2d.lua.cc.director.ScreenModule;
import org.copra2d.lua.cc.director.TransitionModule;
import org.copra2d.lua.cc.effect.ClippingModule;
import org.copra2d.lua.cc.effect.ProgramModule;
import org.copra2d.lua.cc.effect.ShaderModule;
import org.copra2d.lua.cc.effect.StreakModule;
import org.copra2d.lua.cc.event.EventModule;
import org.copra2d.lua.cc.event.ListenerModule;
import org.copra2d.lua.cc.label.LabelModule;
import org.copra2d.lua.cc.menu.MenuModule;
import org.copra2d.lua.cc.node.LayerModule;
import org.copra2d.lua.cc.node.NodeModule;
import org.copra2d.lua.cc.particle.ParticleModule;
import org.copra2d.lua.cc.sound.AudioModule;
import org.copra2d.lua.cc.sprite.AnimationModule;
import org.copra2d.lua.cc.sprite.DrawNodeModule;
import org.copra2d.lua.cc.sprite.NineSliceModule;
import org.copra2d.lua.cc.sprite.ProgressModule;
import org.copra2d.lua.cc.sprite.SpriteFrameModule;
import org.copra2d.lua.cc.sprite.SpriteModule;
import org.copra2d.lua.cc.sprite.TextureModule;
import org.copra2d.lua.cc.tiled.TileMapModule;

/** All the {@code cc} classes. A module may add to the classes of those before it. */
public final class CcModule implements LuaModule {
    @Override
    public void bind(Binder binder) {
        List<LuaModule> modules = List.of(
                new NodeModule(),
                new LayerModule(),
                new WorldModule(),
                new CameraModule(),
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
                new ParticleModule(),
                new TileMapModule(),
                new LabelModule(),
                new MenuModule(),
                new ProgressModule(),
                new ClippingModule(),
                new StreakModule(),
                new ShaderModule(),
                new ProgramModule(),
                new EventModule(),
                new ListenerModule(),
                new AudioModule());
        modules.forEach(module -> module.bind(binder));
    }
}
