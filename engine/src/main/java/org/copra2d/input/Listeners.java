package org.copra2d.input;

import java.util.function.Consumer;
import org.copra2d.event.Listener;
import org.copra2d.event.NamedEvent;

/**
 * The listeners of one node, or of one fixed priority. An event is any object, and its class says who hears it. The
 * usual input has short forms; the rest is heard by its class: {@code on(MouseEvent.Scrolled.class, e -> zoom(e.dy()))}.
 * Only the engine implements this.
 *
 * <p>Listeners are called in this order: negative fixed priorities, lowest first; nodes, from the one drawn on top to
 * the one at the bottom; positive fixed priorities, lowest first. Equals go in the order in which they were added. A
 * node's listeners hear nothing while it is paused or out of the scene. A listener that throws robs no other of its
 * turn, and is reported as a timer is.
 */
public interface Listeners {
    /** Calls {@code handler} for every event of this type or of a subtype. */
    <E> Listener on(Class<E> type, Consumer<? super E> handler);

    /** Calls {@code handler} for the events of this type or of a subtype that have this name. */
    <E extends NamedEvent> Listener on(Class<E> type, String name, Consumer<? super E> handler);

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

    /** Silences the listeners that there are now, until {@link #resumeAll} or until their node next enters a scene. */
    void pauseAll();

    /** Undoes {@link #pauseAll}. A listener that is paused for another reason stays so. */
    void resumeAll();

    /** Calls {@code handler} when a key goes down, but not when it repeats. */
    Listener onKeyPressed(Consumer<Key> handler);

    /** Calls {@code handler} when this key goes down. */
    Listener onKeyPressed(Key key, Runnable handler);

    /** Calls {@code handler} when a key goes up. */
    Listener onKeyReleased(Consumer<Key> handler);

    /** Offers each new touch to {@code listener}. Later listeners are offered it too, even if this one claims it. */
    Listener onTouch(TouchListener listener);

    /** Offers each new touch to {@code listener}, and keeps those that it claims from all later listeners. */
    Listener onTouchAndSwallow(TouchListener listener);

    /** Tells {@code listener} of all the touches that change together and that nobody has swallowed. */
    Listener onTouches(MultiTouchListener listener);

    /**
     * Calls {@code handler} for each mouse event after the touch that it makes has been handled, so that stopping it
     * leaves the touch alone. A listener for {@code MouseEvent.class} hears it before the touch, and can stop both.
     */
    Listener onMouseAfterTouch(Consumer<? super MouseEvent> handler);

    /**
     * Makes the node a button: calls {@code handler} when a touch that began on it ends on it, and swallows that touch.
     * The hit test covers the content size, through the node's transform, and fails while the node or an ancestor is
     * hidden. At a fixed priority, everywhere is a hit.
     */
    Listener onTap(Runnable handler);

    /**
     * Calls {@code handler} with true when the mouse moves on to the node and with false when it moves off, by the hit
     * test of {@link #onTap}.
     */
    Listener onHover(Consumer<Boolean> handler);
}
