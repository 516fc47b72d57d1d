package org.copra2d.event;

import java.util.function.Consumer;

/**
 * The listeners of one node, or of one fixed priority. An event is any object, and its class says who hears it.
 *
 * <p>Listeners are called in this order: negative fixed priorities, lowest first; nodes, from the one drawn on top to
 * the one at the bottom; positive fixed priorities, lowest first. Equals go in the order in which they were added. A
 * node's listeners hear nothing while it is paused or out of the scene. A listener that throws robs no other of its
 * turn, and is reported as a timer is.
 */
public interface EventListeners {
    /** Calls {@code handler} for every event of this type or of a subtype. */
    <E> Listener on(Class<E> type, Consumer<? super E> handler);

    /** Calls {@code handler} for one constant of an enum of events. */
    <E extends Enum<E>> Listener on(E event, Runnable handler);

    /**
     * Keeps the event that is being handled from all later listeners.
     *
     * @throws IllegalStateException if no event is being handled
     */
    void stopPropagation();

    /** Removes all of these listeners. */
    void removeAll();
}
