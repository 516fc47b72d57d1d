package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;
import static org.copra2d.scheduler.TimerState.UNCHANGED;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Turns an {@link AgendaState} into text and back. Players keep these texts, so what a field of format 1 means never
 * changes. A text is read and checked to its end before the agenda is touched.
 */
final class SavedTimers {
    private static final String KIND = "timers";
    private static final int FORMAT = 1;
    private static final long MAX_CALLS = 1L << 62;

    private SavedTimers() {}

    static String write(AgendaState state) {
        SavedText text = new SavedText(KIND, FORMAT);
        text.add("clock").put("lastPlace", state.lastPlace()).put("fraction", state.clockFraction());
        if (state.scheduler() != null) {
            state.scheduler().writeTo(text.add("scheduler"));
        }
        if (state.update() != null) {
            state.update().writeTo(text.add("update"));
        }
        if (state.fixedUpdate() != null) {
            state.fixedUpdate().writeTo(text.add("fixedUpdate"));
        }
        SavedCallbacks callbacks = new SavedCallbacks(
                state.timers().stream().map(TimerState::callback).toList());
        for (TimerState timer : state.timers()) {
            SavedText.Item item = text.add("timer");
            callbacks.write(timer, item);
            writeTimer(timer, item);
        }
        return text.write();
    }

    static AgendaState read(String saved, Selector... methods) {
        SavedCallbacks callbacks = new SavedCallbacks(Arrays.asList(requireNonNull(methods, "methods is null")));
        SavedText text = SavedText.read(saved, KIND, FORMAT);
        SavedText.Item clock = text.only("clock");
        List<TimerState> timers = new ArrayList<>();
        for (SavedText.Item item : text.all("timer")) {
            timers.add(readTimer(item, callbacks.read(item)));
        }
        checkNamesDiffer(timers);
        return new AgendaState(
                timers,
                text.optional("update").map(UpdateState::read).orElse(null),
                text.optional("fixedUpdate").map(UpdateState::read).orElse(null),
                text.optional("scheduler").map(SchedulerState::read).orElse(null),
                clock.number("fraction", 0, Ticks.PER_SECOND - 1),
                clock.number("lastPlace", 0, Turn.MAX_PLACE));
    }

    private static void writeTimer(TimerState timer, SavedText.Item item) {
        item.put("anonymous", !timer.named())
                .put("script", timer.script())
                .put("once", timer.oneShot())
                .put("interval", timer.interval())
                .put("nextInterval", timer.nextInterval(), UNCHANGED)
                .put(
                        "repeats",
                        timer.oneShot() ? Scheduler.REPEAT_FOREVER : timer.repeatsLeft(),
                        Scheduler.REPEAT_FOREVER)
                .put("calls", timer.calls())
                .put("merged", timer.mergedCount())
                .put("delaying", timer.delaying())
                .put("nextDelay", timer.nextDelay(), UNCHANGED)
                .put("due", timer.untilDue())
                .put("paused", timer.paused())
                .put("realTime", timer.realTime())
                .put("catchUp", timer.catchUpLimit())
                .put("caughtUp", timer.callsInStep())
                .put("restarts", timer.restarts())
                .put("late", timer.late(), UNCHANGED);
        timer.turn().writeTo(item);
        timer.rate().writeTo(item);
    }

    private static TimerState readTimer(SavedText.Item item, Selector callback) {
        boolean once = item.flag("once");
        return new TimerState(
                callback,
                item.text("key"),
                !item.flag("anonymous"),
                item.flag("script"),
                once,
                item.number("interval", 0, Ticks.MAX),
                item.number("nextInterval", 0, Ticks.MAX, UNCHANGED),
                once ? 0 : (int) item.number("repeats", 0, Integer.MAX_VALUE, Scheduler.REPEAT_FOREVER),
                item.number("calls", 0, MAX_CALLS),
                (int) item.number("merged", 0, Integer.MAX_VALUE),
                item.flag("delaying"),
                item.number("nextDelay", 0, Ticks.MAX, UNCHANGED),
                item.number("due", -Clock.END, Ticks.MAX),
                item.flag("paused"),
                item.flag("realTime"),
                (int) item.number("catchUp", 0, Integer.MAX_VALUE),
                (int) item.number("caughtUp", 0, Integer.MAX_VALUE),
                item.flag("restarts"),
                Turn.read(item),
                item.number("late", 0, 2 * Clock.END, UNCHANGED),
                Rate.read(item));
    }

    /** Two saved methods can be handed over as one, and a selector names only one timer. */
    private static void checkNamesDiffer(List<TimerState> timers) {
        Set<Object> names = new HashSet<>();
        for (TimerState timer : timers) {
            String key = timer.key();
            if (timer.named() && !names.add(key != null ? key : SelectorSite.identify(timer.callback()))) {
                throw new IllegalArgumentException("cannot restore the timers: two of them would be named by "
                        + (key != null ? "the key " + key : SelectorSite.describe(timer.callback())));
            }
        }
    }
}
