package org.copra2d.internal.event;

import java.util.function.Consumer;
import org.copra2d.event.Listener;
import org.jspecify.annotations.Nullable;

/** One listener: what it hears, and whether it hears now. */
public final class Registration implements Listener {
    final ListenerGroup group;
    final Class<?> type;

    /** The name of the events that it hears, or null for all of its type. */
    final @Nullable String name;

    /** Null unless it is attached. */
    @Nullable
    Seat seat;

    /** The dispatcher's count when the listener last began to hear. */
    long hearingSince;

    Consumer<Object> handler;

    /** Whether it has been paused with the rest of its group. */
    boolean suspended;

    private boolean removed;
    private boolean paused;

    Registration(ListenerGroup group, Class<?> type, @Nullable String name, Consumer<Object> handler) {
        this.group = group;
        this.type = type;
        this.name = name;
        this.handler = handler;
    }

    /** Tells whether an event that starts now would reach this listener. */
    public boolean isHearing() {
        return !removed && !paused && !suspended && group.isHearing();
    }

    void release() {
        handler = event -> {};
        removed = true;
    }

    @Override
    public void remove() {
        if (isActive()) {
            group.remove(this);
        }
    }

    @Override
    public void pause() {
        group.checkThread();
        paused = true;
        group.stopsHearing(this);
        group.silenced();
    }

    @Override
    public void resume() {
        group.checkThread();
        if (paused) {
            paused = false;
            group.hearsAgain(this);
        }
    }

    @Override
    public boolean isActive() {
        return !removed;
    }
}
