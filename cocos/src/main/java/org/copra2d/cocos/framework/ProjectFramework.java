package org.copra2d.cocos.framework;

import java.util.List;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaModule;

/**
 * Has a project start with no framework, and supplies each of cocos2d-x's scripts that it requires and does not bring.
 * Bind it after the unsupported classes have been declared.
 */
public final class ProjectFramework implements LuaModule {
    private static final List<String> FILES =
            List.of("constants.lua", "deprecated.lua", "extern.lua", "mvc.lua", "modules.lua");

    @Override
    public void bind(Binder binder) {
        FILES.forEach(file -> binder.runScript(ProjectFramework.class, file));
    }
}
