package org.copra2d.lua.cc.event;

import java.util.List;
import org.copra2d.event.Listener;
import org.copra2d.input.Listeners;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.lua.bind.LuaRef;
import org.copra2d.lua.cc.support.ScriptOwned;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * A {@code cc.EventListener}. Its Lua side holds its handlers, and while it is added its node holds it, so all of them
 * are freed with the node. A subclass says which of the engine's events it hears, and what a handler is given.
 */
abstract class ScriptListener implements ScriptOwned {
    /** The kinds, in the order of cocos2d-x's numbers for them, which start at 1. */
    enum Kind {
        ONE_BY_ONE("__cc_touch_one_by_one", 40, 4),
        ALL_AT_ONCE("__cc_touch_all_at_once", 44, 4),
        KEYBOARD("__cc_keyboard", 38, 2),
        MOUSE("__cc_mouse", 48, 4),
        ACCELERATION("__cc_acceleration", 36, 1),
        FOCUS("__cc_focus_event", 57, 1),
        CUSTOM("", 37, 1);

        final String id;

        /** The {@code cc.Handler} of its first handler. The others follow. */
        final int firstHandler;

        final int handlers;

        Kind(String id, int firstHandler, int handlers) {
            this.id = id;
            this.firstHandler = firstHandler;
            this.handlers = handlers;
        }
    }

    /** What every kind's handlers are held under, by their place from 0. */
    private static final List<String> KEYS = List.of("first", "second", "third", "fourth");

    final ScriptDispatcher dispatcher;
    final Kind kind;
    boolean enabled = true;

    /** The node that it has been added to, or null for a fixed priority. */
    @Nullable
    Node target;

    private @Nullable LuaObject self;
    private @Nullable LuaRef added;

    ScriptListener(ScriptDispatcher dispatcher, Kind kind) {
        this.dispatcher = dispatcher;
        this.kind = kind;
    }

    /** Starts to hear the engine's events, and returns what stops that. */
    abstract List<Listener> listen(Listeners listeners);

    /** Returns one with the same settings and no handlers. */
    abstract ScriptListener blank();

    /** Returns what {@code hasEventListener} knows it by. */
    String id() {
        return kind.id;
    }

    final void setHandler(LuaObject own, int place, Object function) {
        self = own;
        own.put(KEYS.get(place), function);
    }

    final boolean hasHandler(int place) {
        return handler(place) != null;
    }

    final void copyHandlersTo(ScriptListener twin, LuaObject own) {
        for (int place = 0; place < kind.handlers; place++) {
            LuaRef function = handler(place);
            if (function != null) {
                twin.setHandler(own, place, function);
            }
        }
    }

    final boolean isAdded() {
        return added != null;
    }

    /** Starts to listen, for as long as {@code holder} lives. */
    final void add(LuaObject holder, Listeners listeners, @Nullable Node node) {
        List<Listener> registrations = listen(listeners);
        target = node;
        added = holder.hold(this).undoneBy(() -> registrations.forEach(Listener::remove));
    }

    final void remove() {
        LuaRef hold = added;
        added = null;
        target = null;
        if (hold != null) {
            hold.cancel();
        }
    }

    final boolean isHearing() {
        return enabled && isAdded() && dispatcher.isEnabled();
    }

    /** Calls a handler, if there is one, with arguments that include the event, and tells whether it returned true. */
    final boolean tell(int place, ScriptEvent event, Object... arguments) {
        LuaRef function = handler(place);
        if (function == null || !isHearing()) {
            return false;
        }
        event.target = target;
        try {
            return function.callWith(arguments);
        } finally {
            if (event.stopped) {
                dispatcher.stopPropagation();
            }
        }
    }

    private @Nullable LuaRef handler(int place) {
        return self == null ? null : self.get(KEYS.get(place));
    }
}
