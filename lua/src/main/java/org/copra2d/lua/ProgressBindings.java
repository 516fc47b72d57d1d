package org.copra2d.lua;

import org.copra2d.lua.cc.ProgressModule;

final class ProgressBindings {
    private ProgressBindings() {}

    static void declare(Session session) {
        new ProgressModule().bind(session.bindings);
    }
}
