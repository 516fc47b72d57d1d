package org.copra2d.lua;

import org.copra2d.lua.cc.AudioModule;

/** Sound. */
final class AudioBindings {
    private AudioBindings() {}

    static void declare(Session session) {
        new AudioModule().bind(session.bindings);
    }
}
