package org.copra2d.lua;

import org.copra2d.scheduler.Selector;
import org.jspecify.annotations.Nullable;

/** A Lua value, usually a callback, that lives as long as its owner unless it is released first. */
@SuppressWarnings("serial") // A Selector that is an ordinary class is never serialized.
final class Held implements Selector {
    private final Peer owner;
    private final long slot;
    private String name = "a Lua function";
    private @Nullable Runnable undo;
    private boolean released;

    Held(Peer owner, long slot) {
        this.owner = owner;
        this.slot = slot;
    }

    /** Names the function by its file and line, for the inspector and for errors. */
    Held named() {
        name = String.valueOf(owner.session.ask("nameOf", this));
        return this;
    }

    /** Sets how to stop whatever uses the value, for {@link #cancel} and for when the script is closed. */
    Held undoneBy(Runnable action) {
        undo = action;
        owner.undoable().add(this);
        return this;
    }

    void cancel() {
        Runnable action = undo;
        release();
        if (action != null) {
            action.run();
        }
    }

    void release() {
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
        session.peers.wake(owner);
        session.peers.pushRecord(owner);
        session.stack.pushElement(-1, slot);
        session.stack.dropSecond();
    }

    @Override
    public void call(float dt) {
        callWith(dt);
    }

    /** Calls the function unless it has been released, and tells whether its first result is true. */
    boolean callWith(@Nullable Object... arguments) {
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
