package org.copra2d.lua;

import java.util.HashMap;
import java.util.Map;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.TimerHandle;

/** {@code cc.Scheduler}, whose timers belong to no node. */
final class SchedulerBindings {
    private final Session session;
    private final Scheduler scheduler;
    private final Map<Long, Held> entries = new HashMap<>();
    private long lastEntry;

    private SchedulerBindings(Session session) {
        this.session = session;
        scheduler = session.director.getScheduler();
    }

    static void declare(Session session) {
        new SchedulerBindings(session).declareScheduler();
    }

    private void declareScheduler() {
        session.api
                .service("cc.Scheduler")
                .function("scheduleScriptFunc", this::scheduleEntry)
                .command("unscheduleScriptEntry", in -> {
                    Held entry = entries.remove(in.wholeNumber());
                    if (entry != null) {
                        entry.cancel();
                    }
                })
                .function("getTimeScale", in -> scheduler.getTimeScale())
                .command("setTimeScale", in -> {
                    double before = scheduler.getTimeScale();
                    scheduler.setTimeScale(in.number());
                    session.onClose("time scale", () -> scheduler.setTimeScale(before));
                });
    }

    private long scheduleEntry(Arguments in) {
        Call.Token function = in.function();
        double interval = in.seconds();
        boolean paused = in.truth(false);
        Held callback = session.root.hold(function).named();
        TimerHandle timer = scheduler.timers().everyInScriptPhase(interval, Scheduler.REPEAT_FOREVER, 0, callback);
        if (paused) {
            timer.pause();
        }
        entries.put(++lastEntry, callback.undoneBy(timer::cancel));
        return lastEntry;
    }
}
