package org.copra2d.lua;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.lua.cc.support.ScriptOwned;
import org.jspecify.annotations.Nullable;

/**
 * A Java object that a script can see. In Lua it is a table, the <em>proxy</em>, whose hidden metatable, the
 * <em>record</em>, holds the Lua values that the object needs. So what the object keeps alive is known to Lua's
 * collector, and Java holds no Lua value itself. See {@link Peers}.
 */
class Peer implements LuaObject {
    enum State {
        AWAKE,
        /** The sweep that is under way has let go of its record. */
        LOOSE,
        /** No script can reach it, and it waits for Java's collector. */
        ASLEEP
    }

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

    State state = State.AWAKE;

    /** What it needs, from when a sweep has found it dead until it wakes. */
    @Nullable
    Vertex vertex;

    private long lastSlot = Peers.LAST_FIXED_SLOT;
    private @Nullable Set<Held> undoable;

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
        session.peers.pushRecord(this);
        session.values.push(value);
        stack.setElement(++lastSlot);
        stack.pop(1);
        return new Held(this, lastSlot);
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
        Object value = attached().get(kind);
        if (value == null) {
            value = maker.get();
            attached().put(kind, value);
        }
        return kind.cast(value);
    }

    /** Returns a sleeper's twin for another object. It leaves out the states, which may refer to this one. */
    final Peer copyFor(Object other) {
        Peer copy = new Peer(session, other, type);
        copy.madeByScript = madeByScript;
        copy.retains = retains;
        copy.id = id;
        copy.serial = serial;
        copy.state = state;
        copy.lastSlot = lastSlot;
        copy.vertex = requireNonNull(vertex).copyFor(copy);
        if (attached != null) {
            attached.forEach((key, value) -> {
                if (value instanceof Held held) {
                    copy.attached().put(key, held.copyFor(copy));
                }
            });
        }
        return copy;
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

    /** Tells whether it is certainly alive, so that a sweep leaves it alone. */
    boolean isInUse() {
        return equals(session.root);
    }

    /** Tells whether Java may give the object back to a script, though none can reach it now. */
    boolean mayBeHeldByJava() {
        return !(object instanceof ScriptOwned);
    }

    /** Notes that the Lua half is gone. Whatever still calls one of its callbacks does nothing. */
    void freed() {
        id = FREED;
        state = State.AWAKE;
    }

    /** Takes back all that the script has set going on the object. */
    void takeDown() {
        if (undoable != null) {
            List.copyOf(undoable).forEach(Held::cancel);
        }
    }
}
