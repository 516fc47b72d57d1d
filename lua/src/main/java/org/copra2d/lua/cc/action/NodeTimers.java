package org.copra2d.lua.cc.action;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.copra2d.action.Action;
import org.copra2d.action.ActionTarget;
import org.copra2d.action.Actions;
import org.copra2d.action.IntervalAction;
import org.copra2d.action.Motion;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.lua.bind.LuaRef;
import org.copra2d.lua.cc.support.CoroutineOwner;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Agenda;
import org.copra2d.scheduler.SavedText;
import org.copra2d.scheduler.Scheduled;
import org.copra2d.scheduler.Ticks;
import org.copra2d.scheduler.TimerHandle;

/** A script's timers on a node, {@code schedule} and {@code performWithDelay}, which are actions as in cocos2d-x. */
final class NodeTimers {
    private static final String KIND = "lua-timers";
    private static final int FORMAT = 1;

    /** A delay that names the function after it, so that the inspector shows a file and a line. */
    private static final class DelayFor extends IntervalAction {
        private final LuaRef function;

        DelayFor(double seconds, LuaRef function) {
            super(seconds);
            this.function = function;
        }

        @Override
        public Action reverse() {
            return this;
        }

        @Override
        protected Motion newMotion(ActionTarget target) {
            return progress -> {};
        }

        @Override
        public String toString() {
            return function.toString();
        }
    }

    private final Binder binder;
    private final CompositeClasses composites;

    NodeTimers(Binder binder, CompositeClasses composites) {
        this.binder = binder;
        this.composites = composites;
    }

    void bind() {
        binder.function(
                "schedule(node: cc.Node, fn: function, interval: number): cc.RepeatForever", in -> run(true, in));
        binder.function(
                "performWithDelay(node: cc.Node, fn: function, delay: number): cc.Sequence", in -> run(false, in));
        binder.classNamed("cc.Node", Node.class)
                .query("saveTimers(functions?: table): string", this::save)
                .query("restoreTimers(saved: string, functions?: table): table", this::restore);
    }

    private ScriptAction run(boolean repeats, Arguments in) {
        Node node = in.object(Node.class);
        ScriptAction action = newTimer(in.value(), in.seconds(), repeats);
        NodeActions.of(binder, node).run(action);
        return action;
    }

    private ScriptAction newTimer(Object function, double seconds, boolean repeats) {
        ScriptAction.Timer[] timer = new ScriptAction.Timer[1];
        LuaObject once = composites.sequence.adoptThen(holder -> {
            LuaRef callback = holder.hold(function).named();
            timer[0] = new ScriptAction.Timer(callback, seconds, repeats);
            return Actions.sequence(new DelayFor(seconds, callback), Actions.callFuncN(callback::callWith));
        });
        LuaObject made = repeats ? composites.repeatedForever((ScriptAction) once.object()) : once;
        ScriptAction action = (ScriptAction) made.object();
        action.timer = timer[0];
        return action;
    }

    private String save(Node node, Arguments in) {
        NamedFunctions functions = new NamedFunctions(in);
        refuseOtherTimers(node, "save");
        SavedText text = new SavedText(KIND, FORMAT);
        // That has the place of the node's update.
        text.add("node").put("timers", node.timers().save());
        NodeActions.of(binder, node).forEach((action, run) -> {
            if (action.timer != null) {
                text.add("timer")
                        .put("name", functions.nameOf(action.timer.function()))
                        .put("interval", Ticks.of(action.timer.seconds(), "interval"))
                        .put("repeats", action.timer.repeats())
                        .put("tag", action.tag, Node.NO_TAG)
                        .put("run", run.save());
            }
        });
        return text.write();
    }

    /** Returns the new actions by their functions' names, since a script needs them to stop the timers. */
    private Map<String, ScriptAction> restore(Node node, Arguments in) {
        SavedText text = SavedText.read(in.text(), KIND, FORMAT);
        NamedFunctions functions = new NamedFunctions(in);
        refuseOtherTimers(node, "restore");
        List<SavedText.Item> items = text.all("timer");
        List<ScriptAction> actions =
                items.stream().map(item -> newTimer(item, functions)).toList();
        node.timers().restore(text.only("node").requiredText("timers"));

        NodeActions runs = NodeActions.of(binder, node);
        runs.stop(action -> action.timer != null, Integer.MAX_VALUE);
        Map<String, ScriptAction> byName = new TreeMap<>();
        for (int i = 0; i < items.size(); i++) {
            runs.restore(items.get(i).requiredText("run"), actions.get(i));
            byName.putIfAbsent(items.get(i).requiredText("name"), actions.get(i));
        }
        return byName;
    }

    private ScriptAction newTimer(SavedText.Item item, NamedFunctions functions) {
        ScriptAction action = newTimer(
                functions.named(item.requiredText("name")),
                Ticks.toSeconds(item.number("interval", 0, ((long) Ticks.MAX_SECONDS) * Ticks.PER_SECOND)),
                item.flag("repeats"));
        action.tag = (int) item.number("tag", Integer.MIN_VALUE, Integer.MAX_VALUE, Node.NO_TAG);
        return action;
    }

    /** A coroutine, or a timer that Java gave the node, would be lost. */
    private void refuseOtherTimers(Node node, String verb) {
        if (binder.objectOf(node) instanceof CoroutineOwner owner) {
            owner.coroutines().forEach(coroutine -> refuse(verb, coroutine));
        }
        ((Agenda) node.timers()).forEachEntry(entry -> {
            if (entry instanceof TimerHandle) {
                refuse(verb, Scheduled.nameOf(entry.callback()));
            }
        });
    }

    private static void refuse(String verb, Object other) {
        throw new IllegalStateException("cannot " + verb + " the timers: the node has a " + other
                + ", which a script cannot save; give that a node of its own");
    }
}
