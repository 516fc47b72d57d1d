package org.copra2d.lua.cc.action;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaRef;
import org.copra2d.scheduler.Agenda;
import org.copra2d.scheduler.SavedText;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.Selector;
import org.copra2d.scheduler.TimerHandle;

/** One state's timers that belong to no node, by the ids that scripts know them by. A saved one keeps its id. */
final class ScriptTimers {
    private static final String KIND = "lua-scheduler";
    private static final int FORMAT = 1;
    private static final long MAX_ID = 1L << 53;

    private final Binder binder;

    /** Apart from Java's timers, so that each side saves and restores only its own. */
    private final Agenda agenda;

    private final Map<Long, LuaRef> byId = new LinkedHashMap<>();
    private long lastId;

    ScriptTimers(Binder binder) {
        this.binder = binder;
        Scheduler scheduler = binder.director().getScheduler();
        agenda = new Agenda(scheduler);
        agenda.attach(scheduler);
        Runnable removeAll = this::removeAll;
        scheduler.addUnscheduleAllListener(removeAll);
        binder.onClose("script timers", () -> {
            scheduler.removeUnscheduleAllListener(removeAll);
            agenda.detach();
        });
    }

    long add(Arguments in) {
        Object function = in.value();
        double interval = in.seconds();
        boolean paused = in.truth(false);
        LuaRef callback = hold(function);
        TimerHandle timer = agenda.everyInScriptPhase(interval, Scheduler.REPEAT_FOREVER, 0, named(++lastId, callback));
        if (paused) {
            timer.pause();
        }
        byId.put(lastId, callback.undoneBy(timer::cancel));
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

    String save(Arguments in) {
        NamedFunctions functions = new NamedFunctions(in);
        SavedText text = new SavedText(KIND, FORMAT);
        text.add("scheduler").put("lastId", lastId).put("timers", agenda.save());
        byId.forEach((id, function) -> text.add("timer").put("id", id).put("name", functions.nameOf(function)));
        return text.write();
    }

    void restore(Arguments in) {
        SavedText text = SavedText.read(in.text(), KIND, FORMAT);
        NamedFunctions functions = new NamedFunctions(in);
        SavedText.Item whole = text.only("scheduler");
        long savedLastId = whole.number("lastId", 0, MAX_ID);
        Map<Long, LuaRef> restored = new LinkedHashMap<>();
        Map<Selector, LuaRef> bySelector = new HashMap<>();
        try {
            for (SavedText.Item item : text.all("timer")) {
                long id = item.number("id", 1, savedLastId);
                LuaRef callback = hold(functions.named(item.requiredText("name")));
                restored.put(id, callback);
                bySelector.put(named(id, callback), callback);
            }
            agenda.restore(whole.requiredText("timers"), bySelector.keySet().toArray(Selector[]::new));
        } catch (RuntimeException refused) {
            restored.values().forEach(LuaRef::release);
            throw refused;
        }
        byId.values().forEach(LuaRef::release);
        byId.clear();
        byId.putAll(restored);
        lastId = Math.max(lastId, savedLastId);
        agenda.forEachEntry(entry -> {
            if (entry instanceof TimerHandle timer) {
                requireNonNull(bySelector.get(entry.callback())).undoneBy(timer::cancel);
            }
        });
    }

    private void removeAll() {
        byId.values().forEach(LuaRef::cancel);
        byId.clear();
    }

    private LuaRef hold(Object function) {
        return binder.root().hold(function).named();
    }

    private static Selector named(long id, LuaRef callback) {
        return Selector.named(Long.toString(id), callback);
    }
}
