package org.copra2d.lua.cc.action;

import java.util.HashMap;
import java.util.Map;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.lua.bind.LuaRef;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.TimerHandle;

/** {@code cc.Scheduler}, whose timers belong to no node. It needs {@code cc.Node}. */
public final class SchedulerModule implements LuaModule {
    /** One state's timers, by the numbers that scripts know them by. */
    private static final class Entries {
        private final Binder binder;
        private final Map<Long, LuaRef> byId = new HashMap<>();
        private long lastId;

        Entries(Binder binder) {
            this.binder = binder;
        }

        long add(Arguments in) {
            Object function = in.value();
            double interval = in.seconds();
            boolean paused = in.truth(false);
            LuaRef callback = binder.root().hold(function).named();
            TimerHandle timer = binder.director()
                    .getScheduler()
                    .timers()
                    .everyInScriptPhase(interval, Scheduler.REPEAT_FOREVER, 0, callback);
            if (paused) {
                timer.pause();
            }
            byId.put(++lastId, callback.undoneBy(timer::cancel));
            return lastId;
        }

        void remove(Arguments in) {
            if (!in.has()) {
                throw in.mistake("the id is nil");
            }
            LuaRef entry = byId.remove(in.longInteger());
            if (entry != null) {
                entry.cancel();
            }
        }
    }

    @Override
    public void bind(Binder binder) {
        Scheduler scheduler = binder.director().getScheduler();
        Entries entries = new Entries(binder);
        LuaClass<Void> type = binder.service("cc.Scheduler")
                .function("scheduleScriptFunc(fn: function, interval: number, paused?: boolean): integer", entries::add)
                .command("unscheduleScriptEntry(id: integer|nil)", entries::remove)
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
