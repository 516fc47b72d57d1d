package org.copra2d.lua.cc.action;

import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Scheduler;

/** {@code cc.Scheduler}, whose timers belong to no node. It needs {@code cc.Node}. */
public final class SchedulerModule implements LuaModule {
    @Override
    public void bind(Binder binder) {
        Scheduler scheduler = binder.director().getScheduler();
        ScriptTimers entries = new ScriptTimers(binder);
        LuaClass<Void> type = binder.service("cc.Scheduler")
                .function("scheduleScriptFunc(fn: function, interval: number, paused?: boolean): integer", entries::add)
                .command("unscheduleScriptEntry(id: integer|nil)", entries::remove)
                .function("saveTimers(functions?: table): string", entries::save)
                .command("restoreTimers(saved: string, functions?: table)", entries::restore)
                .function("getTimeScale(): number", in -> scheduler.getTimeScale())
                .command("setTimeScale(scale: number)", in -> {
                    double before = scheduler.getTimeScale();
                    scheduler.setTimeScale(factor(in));
                    binder.onClose("time scale", () -> scheduler.setTimeScale(before));
                });
        binder.classNamed("cc.Node", Node.class).getter("getScheduler(): cc.Scheduler", node -> type);
    }

    /** Takes a factor for time. A negative one, at which cocos2d-x rewinds, is forgiven as 0. */
    static double factor(Arguments in) {
        double factor = in.number();
        if (factor < 0) {
            in.forgive("time cannot run backwards, but the factor is " + factor);
        }
        return Math.max(0, factor);
    }
}
