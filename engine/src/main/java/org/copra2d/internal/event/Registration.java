package org.copra2d.internal.event;

import java.util.function.Consumer;
import org.copra2d.event.Listener;

/** One listener: what it hears, and whether it hears now. */
public final class Registration implements Listener {
    final ListenerGroup group;
    final Class<?> type;

    /** Breaks ties, lowest first. */
    long place;

    /** The dispatcher's count when the listener last began to hear. */
    long hearingSince;

    Consumer<Object> handler;

    /** Whether it has been paused with the rest of its group. */
    boolean suspended;

    private boolean removed;
    private boolean paused;

    Registration(ListenerGroup group, Class<?> type, Consumer<Object> handler) {
        this.group = group;
        this.type = type;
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
