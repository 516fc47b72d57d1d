package org.copra2d.lua;

import org.copra2d.lua.cc.ActionModule;

/** The actions. */
final class ActionBindings {
    private ActionBindings() {}

    static void declare(Session session) {
        new ActionModule().bind(session.bindings);
    }
}
