package org.copra2d.lua;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A Java object that a script can see. In Lua it is a table, the <em>proxy</em>, whose hidden metatable, the
 * <em>record</em>, holds the Lua values that the object needs. So what the object keeps alive is known to Lua's
 * collector, and Java holds no Lua value itself. See {@link Peers}.
 */
class Peer {
    static final int FREED = -1;

    final Session session;
    final Object object;

    int id = FREED;

    /** Counts up as peers are made, whereas ids are used again. */
    long serial;

    /** Whether the next sweep is to look at it. */
    boolean doubted;

    /** Whether the sweep that is under way has let go of its record. */
    boolean loose;

    /** Those that it sleeps with, or null while it is awake. */
    Peers.@Nullable Cohort cohort;

    /** The sweeps that are still to leave it alone because Java has woken it, and would wake its cohort again. */
    int wantedFor;

    private long lastSlot = Peers.LAST_FIXED_SLOT;
    private @Nullable Set<Held> undoable;

    Peer(Session session, Object object) {
        this.session = session;
        this.object = object;
    }

    /** Has the object hold the value at an index of the stack, counted from the bottom. */
    final Held hold(int index) {
        Held held = new Held(this, ++lastSlot);
        Stack stack = session.stack;
        session.peers.pushRecord(this);
        stack.pushCopy(index);
        stack.setElement(lastSlot);
        stack.pop(1);
        return held;
    }

    final Set<Held> undoable() {
        if (undoable == null) {
            undoable = new LinkedHashSet<>();
        }
        return undoable;
    }

    /** Notes that the Lua half is gone. Whatever still calls one of its callbacks does nothing. */
    void freed() {
        id = FREED;
    }

    /** Takes back all that the script has set going on the object. */
    void takeDown() {
        if (undoable != null) {
            List.copyOf(undoable).forEach(Held::cancel);
        }
    }
}
