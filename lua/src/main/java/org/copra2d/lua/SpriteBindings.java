package org.copra2d.lua;

import org.copra2d.lua.cc.AnimationModule;
import org.copra2d.lua.cc.SpriteFrameModule;
import org.copra2d.lua.cc.SpriteModule;
import org.copra2d.lua.cc.TextureModule;

final class SpriteBindings {
    private SpriteBindings() {}

    static void declare(Session session) {
        new TextureModule().bind(session.bindings);
        new SpriteFrameModule().bind(session.bindings);
        new SpriteModule().bind(session.bindings);
        new AnimationModule().bind(session.bindings);
    }
}
