package org.copra2d.cocos.quick;

import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaModule;

/** What the engines of quick-cocos2d-x 3 and Quick-Cocos2dx-Community had beyond cocos2d-x. */
public final class QuickModule implements LuaModule {
    @Override
    public void bind(Binder binder) {
        new CryptoModule().bind(binder);
        binder.runScript(QuickModule.class, "nodes.lua");
        binder.runScript(QuickModule.class, "sound.lua");
        binder.runScript(QuickModule.class, "device.lua");
    }
}
