package org.copra2d.lua.framework;

import java.util.List;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaModule;

/** Supplies {@code class}, {@code display} and the rest of the framework, as modules that scripts can require. */
public final class Framework implements LuaModule {
    private static final List<String> FILES = List.of(
            "modules.lua",
            "classes.lua",
            "output.lua",
            "additions.lua",
            "functions.lua",
            "device.lua",
            "screen.lua",
            "display.lua",
            "audio.lua",
            "transition.lua",
            "extensions.lua",
            "packages.lua",
            "events.lua");

    @Override
    public void bind(Binder binder) {
        binder.hostFunction("forgives(mistake: string): boolean", in -> {
            String mistake = in.text();
            if (binder.isForgiving()) {
                binder.warn(mistake);
            }
            return binder.isForgiving();
        });
        FILES.forEach(file -> binder.runScript(Framework.class, file));
    }
}
