package org.copra2d.lua;

import org.copra2d.lua.cc.EventModule;
import org.copra2d.lua.cc.ListenerModule;

/** Events and their listeners. */
final class InputBindings {
    private InputBindings() {}

    static void declare(Session session) {
        new EventModule().bind(session.bindings);
        new ListenerModule().bind(session.bindings);
    }
}
