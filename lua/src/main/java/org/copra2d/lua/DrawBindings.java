package org.copra2d.lua;

import org.copra2d.lua.cc.DrawNodeModule;

final class DrawBindings {
    private DrawBindings() {}

    static void declare(Session session) {
        new DrawNodeModule().bind(session.bindings);
    }
}
