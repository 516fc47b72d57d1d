package org.copra2d.lua;

import org.copra2d.lua.bind.LuaRef;
import org.jspecify.annotations.Nullable;

/** A Lua value, usually a callback, that lives as long as its owner unless it is released first. */
@SuppressWarnings("serial") // A Selector that is an ordinary class is never serialized.
final class Held implements LuaRef {
    private final Peer owner;
    private final long slot;
    private String name = "a Lua function";
    private @Nullable Runnable undo;
    private boolean released;

    Held(Peer owner, long slot) {
        this.owner = owner;
        this.slot = slot;
    }

    Held copyFor(Peer other) {
        Held copy = new Held(other, slot);
        copy.name = name;
        copy.released = released;
        return copy;
    }

    @Override
    public boolean is(Object token) {
        Stack stack = owner.session.stack;
        stack.reserve(0);
        push();
        owner.session.values.push(token);
        boolean same = stack.toAddress(-1) != 0 && stack.toAddress(-1) == stack.toAddress(-2);
        stack.pop(2);
        return same;
    }

    @Override
    public Held named() {
        name = String.valueOf(owner.session.ask("nameOf", this));
        return this;
    }

    @Override
    public Held undoneBy(Runnable action) {
        undo = action;
        owner.undoable().add(this);
        return this;
    }

    @Override
    public void cancel() {
        Runnable action = undo;
        release();
        if (action != null) {
            action.run();
        }
    }

    @Override
    public void release() {
        if (isUsable()) {
            Stack stack = owner.session.stack;
            stack.reserve(0);
            owner.session.peers.pushRecord(owner);
            stack.pushNil();
            stack.setElement(slot);
            stack.pop(1);
        }
        released = true;
        if (undo != null) {
            undo = null;
            owner.undoable().remove(this);
        }
    }

    void push() {
        Session session = owner.session;
        if (released || owner.id == Peer.FREED) {
            session.stack.pushNil();
            return;
        }
        session.peers.pushRecord(owner);
        session.stack.pushElement(-1, slot);
        session.stack.dropSecond();
    }

    /** Pushes a value that {@link #isUsable} over its owner's record, after {@link Machine#enterFromEngine}. */
    void pushFromEngine() {
        Session session = owner.session;
        session.peers.wake(owner);
        if (session.stack.pushElement(Machine.RECORDS, owner.id) != Stack.TABLE) {
            // Lua would take whatever is there for a table, and end the process.
            throw new IllegalStateException("the Lua half of " + owner.object + " has been freed");
        }
        session.stack.pushElement(-1, slot);
    }

    @Override
    public void call(float dt) {
        if (owner.session.machine.isRunning()) {
            callWith(dt);
        } else if (isUsable()) {
            owner.session.callBack(this, dt);
        }
    }

    @Override
    public boolean callWith(@Nullable Object... arguments) {
        return isUsable() && owner.session.callBack(this, arguments);
    }

    @Override
    public String toString() {
        return name;
    }

    boolean isUsable() {
        return !released && owner.id != Peer.FREED && owner.session.isUsable();
    }
}
