package org.copra2d.lua.replay;

import java.util.List;
import java.util.Locale;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.platform.Outside;
import org.copra2d.scene.Director;

/**
 * Replaces the parts of Lua's library that differ from one process to the next, because they depend on addresses, the
 * clock or the collector. It is bound before the modules that build on that library.
 */
public final class ReplayModule implements LuaModule {
    /** Recordings of an earlier format were made with Lua's own library, and follow its order. */
    private static final int FIRST_FORMAT = 2;

    private static final List<String> FILES =
            List.of("keys.lua", "collector.lua", "next.lua", "pairs.lua", "sort.lua", "addresses.lua", "clock.lua");

    /** Tells whether a Director's scripts need this module. */
    public static boolean isNeededBy(Director director) {
        return director.getOutside().getFormat() >= FIRST_FORMAT;
    }

    @Override
    public void bind(Binder binder) {
        Outside outside = binder.director().getOutside();
        binder.hostFunction("markKeys(source: string): string", in -> KeyMarker.mark(in.bytes()));
        binder.hostFunction("seed(): integer", in -> binder.director().getSeed());
        binder.hostFunction("isReplaying(): boolean", in -> outside.isReplaying());
        binder.hostFunction("suspect(what: string)", in -> {
            outside.suspect(in.text());
            return null;
        });
        // Each takes a value as it is now, and returns it as it was recorded.
        for (String value : List.of("Time", "Clock", "Memory", "Step", "Finalized")) {
            String name = "lua." + value.toLowerCase(Locale.ROOT);
            binder.hostFunction("recorded" + value + "(live: integer): integer", in -> {
                long live = in.longInteger();
                return in.result(outside.readLong(name, () -> live));
            });
        }
        FILES.forEach(file -> binder.runScript(ReplayModule.class, file));
    }
}
