package org.copra2d.cocos;

import java.util.List;
import org.copra2d.cocos.dialect.Lua51;
import org.copra2d.cocos.framework.ProjectFramework;
import org.copra2d.cocos.quick.QuickModule;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaModule;

/** All that makes a Lua state a project's. Each step may build on those before it. */
record ProjectModule(List<String> searchPaths) implements LuaModule {
    @Override
    public void bind(Binder binder) {
        binder.startForgiving();
        binder.findSavesInGameFolder();
        binder.hostFunction("searchPaths(): string[]", in -> searchPaths);
        binder.hostFunction(
                "secondsPlayed(): number",
                in -> binder.director().getScheduler().getRealTime());
        binder.runScript(ProjectModule.class, "unsupported.lua");
        binder.runScript(ProjectModule.class, "system.lua");
        new Lua51().bind(binder);
        new ProjectFramework().bind(binder);
        binder.runScript(ProjectModule.class, "startup.lua");
        new QuickModule().bind(binder);
    }
}
