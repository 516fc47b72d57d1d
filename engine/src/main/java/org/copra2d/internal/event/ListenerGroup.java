package org.copra2d.internal.event;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.copra2d.event.Listener;
import org.copra2d.event.NamedEvent;
import org.jspecify.annotations.Nullable;

/** One owner's listeners. The dispatcher knows of them only while the group is attached. */
public class ListenerGroup {
    /** The priority of every group that is ordered by where its owner is drawn. */
    public static final int SCENE_GRAPH = 0;

    final int priority;

    /** Set while one of these listeners is being called. */
    @Nullable
    Dispatcher calledBy;

    private final Object owner;
    private final Set<Registration> registrations = new LinkedHashSet<>();
    private @Nullable Dispatcher dispatcher;
    private boolean paused;

    /** Makes a detached group. */
    public ListenerGroup(Object owner, int priority) {
        this.owner = owner;
        this.priority = priority;
    }

    /** Starts to hear the dispatcher's events. */
    public final void attach(Dispatcher target) {
        // An owner that first listens while it is entering is attached twice.
        detach();
        resumeAll();
        dispatcher = target;
        registrations.forEach(target::add);
    }

    /** Stops hearing, and keeps the listeners. It calls none of them, so the tree may be half changed. */
    public final void detach() {
        if (dispatcher != null) {
            registrations.forEach(dispatcher::remove);
            dispatcher = null;
        }
    }

    /** Pauses or resumes all the listeners, later ones too. It calls none of them. */
    public final void setPaused(boolean pause) {
        if (paused && !pause) {
            registrations.forEach(this::hearsAgain);
        } else if (pause && !paused) {
            registrations.forEach(this::stopsHearing);
        }
        paused = pause;
    }

    /** Adds a listener for a type of event. */
    public final <E> Registration on(Class<E> type, Consumer<? super E> handler) {
        return add(type, null, handler);
    }

    /** Adds a listener for the events of a type that have one name. */
    public final <E extends NamedEvent> Listener on(Class<E> type, String name, Consumer<? super E> handler) {
        return add(type, requireNonNull(name, "name is null"), handler);
    }

    /** Adds a listener for one constant of an enum. */
    public <E extends Enum<E>> Listener on(E event, Runnable handler) {
        requireNonNull(handler, "handler is null");
        requireNonNull(event, "event is null");
        return add(event.getDeclaringClass(), event.name(), happened -> handler.run());
    }

    private <E> Registration add(Class<E> type, @Nullable String name, Consumer<? super E> handler) {
        requireNonNull(type, "type is null");
        requireNonNull(handler, "handler is null");
        if (type.isPrimitive()) {
            throw new IllegalArgumentException("type must be a class of objects, but is " + type);
        }
        checkThread();
        Registration registration = new Registration(this, type, name, event -> handler.accept(type.cast(event)));
        registrations.add(registration);
        if (dispatcher != null) {
            dispatcher.add(registration);
        }
        return registration;
    }

    /** Keeps the event that is being handled from all later listeners. */
    public final void stopPropagation() {
        // The owner may just have left the scene, as a button does that closes its dialog.
        Dispatcher handling = calledBy != null ? calledBy : dispatcher;
        if (handling == null || !handling.stopPropagation()) {
            throw new IllegalStateException("stopPropagation was called while no event was being handled");
        }
    }

    /** Removes all of these listeners. */
    public final void removeAll() {
        checkThread();
        registrations.forEach(this::forget);
        registrations.clear();
        silenced();
    }

    /** Silences the listeners that there are now, until they are resumed or attached. */
    public final void pauseAll() {
        checkThread();
        for (Registration registration : registrations) {
            registration.suspended = true;
            stopsHearing(registration);
        }
        silenced();
    }

    /** Undoes {@link #pauseAll}. */
    public final void resumeAll() {
        checkThread();
        for (Registration registration : registrations) {
            if (registration.suspended) {
                registration.suspended = false;
                hearsAgain(registration);
            }
        }
    }

    final Object owner() {
        return owner;
    }

    final boolean isHearing() {
        return dispatcher != null && !paused;
    }

    final void checkThread() {
        if (dispatcher != null) {
            dispatcher.checkThread();
        }
    }

    final void remove(Registration registration) {
        checkThread();
        registrations.remove(registration);
        forget(registration);
        silenced();
    }

    final void silenced() {
        if (dispatcher != null) {
            dispatcher.silenced();
        }
    }

    final void stopsHearing(Registration registration) {
        if (dispatcher != null) {
            dispatcher.stopsHearing(registration);
        }
    }

    final void hearsAgain(Registration registration) {
        if (dispatcher != null) {
            dispatcher.hearsFromNow(registration);
        }
    }

    private void forget(Registration registration) {
        registration.release();
        if (dispatcher != null) {
            dispatcher.remove(registration);
        }
    }
}
