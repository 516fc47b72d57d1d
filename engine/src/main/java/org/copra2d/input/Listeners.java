package org.copra2d.input;

import java.util.function.Consumer;
import org.copra2d.event.EventListeners;
import org.copra2d.event.Listener;

/**
 * The listeners of one node, or of one fixed priority, with short forms for the usual input. Every other
 * {@link InputEvent} is heard by its class: {@code on(MouseEvent.Scrolled.class, e -> zoom(e.dy()))}.
 */
public interface Listeners extends EventListeners {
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
