package org.copra2d.lua.cc.sound;

import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaModule;

/** The two sound APIs of cocos2d-x, over the Director's audio. */
public final class AudioModule implements LuaModule {
    @Override
    public void bind(Binder binder) {
        Sounds sounds = new Sounds(binder);
        new SimpleAudio(binder, sounds).bind();
        new AudioEngine(binder, sounds).bind();
    }
}
