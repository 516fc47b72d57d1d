package org.copra2d.lua;

import org.copra2d.lua.cc.SchedulerModule;

/** {@code cc.Scheduler}. */
final class SchedulerBindings {
    private SchedulerBindings() {}

    static void declare(Session session) {
        new SchedulerModule().bind(session.bindings);
    }
}
