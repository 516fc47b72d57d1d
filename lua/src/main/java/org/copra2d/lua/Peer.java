package org.copra2d.lua;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.copra2d.lua.bind.LuaObject;
import org.jspecify.annotations.Nullable;

/**
 * A Java object that a script can see. In Lua it is a table, the <em>proxy</em>, whose hidden metatable, the
 * <em>record</em>, holds the Lua values that the object needs. So what the object keeps alive is known to Lua's
 * collector, and Java holds no Lua value itself. See {@link Peers}.
 */
class Peer implements LuaObject {
    static final int FREED = -1;

    final Session session;
    final Object object;
    final BoundClass<?> type;

    boolean madeByScript;

    /** A script's calls of {@code retain}, less those of {@code release}. */
    int retains;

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

    /** The number of the last sweep that found a running node holding it. */
    long heldInSweep;

    private long lastSlot = Peers.LAST_FIXED_SLOT;
    private @Nullable Set<Held> undoable;

    /** Those of its holds whose values are objects other than nodes. */
    private @Nullable Set<Held> parts;

    /** What it holds, by key, and its states, by type. */
    private @Nullable Map<Object, Object> attached;

    Peer(Session session, Object object, BoundClass<?> type) {
        this.session = session;
        this.object = object;
        this.type = type;
    }

    @Override
    public final Object object() {
        return object;
    }

    @Override
    public final boolean isMadeByScript() {
        return madeByScript;
    }

    @Override
    public final Held hold(Object value) {
        Stack stack = session.stack;
        stack.reserve(0);
        session.peers.wake(this);
        session.peers.pushRecord(this);
        session.values.push(value);
        Peer peer = session.peers.at(-1);
        Held held = new Held(this, ++lastSlot, peer instanceof NodePeer ? null : peer);
        stack.setElement(lastSlot);
        stack.pop(1);
        if (held.part != null) {
            parts = parts == null ? new LinkedHashSet<>(2) : parts;
            parts.add(held);
            session.sweeper.doubt(this);
        }
        return held;
    }

    @Override
    public final void put(String key, @Nullable Object value) {
        if ((value == null ? attached().remove(key) : attached().put(key, hold(value))) instanceof Held old) {
            old.release();
        }
    }

    @Override
    public final @Nullable Held get(String key) {
        return attached == null ? null : (Held) attached.get(key);
    }

    @Override
    public final <S> S state(Class<S> kind, Supplier<? extends S> maker) {
        Object state = attached().get(kind);
        if (state == null) {
            state = maker.get();
            attached().put(kind, state);
        }
        return kind.cast(state);
    }

    final void forEachPart(Consumer<Peer> visitor) {
        if (parts != null) {
            parts.forEach(held -> visitor.accept(requireNonNull(held.part)));
        }
    }

    final void letGo(Held held) {
        if (parts != null && parts.remove(held)) {
            session.sweeper.doubtWithParts(requireNonNull(held.part));
        }
    }

    private Map<Object, Object> attached() {
        attached = attached == null ? new HashMap<>(2) : attached;
        return attached;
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
