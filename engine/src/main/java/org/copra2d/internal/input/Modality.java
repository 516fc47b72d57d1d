package org.copra2d.internal.input;

import org.copra2d.input.GamepadEvent;
import org.copra2d.input.InputEvent;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TextEvent;
import org.copra2d.input.TouchEvent;
import org.copra2d.internal.event.Audience;
import org.copra2d.internal.event.Dispatcher;
import org.copra2d.internal.event.Registration;
import org.jspecify.annotations.Nullable;

/**
 * Finds the modal node that takes the player's input from all under it, and from polling. It is asked for before an
 * event is handled, so the event that closes it is still its own.
 */
public enum Modality implements Dispatcher.Exclusive {
    /** A node is modal by stopping this event. */
    ASKED;

    /** Returns the listener of the topmost modal node, or null. */
    static @Nullable Registration find(Dispatcher dispatcher) {
        dispatcher.begin();
        try {
            Audience listeners = dispatcher.listenersFor(Modality.class);
            for (int i = 0; i < listeners.size(); i++) {
                Registration listener = listeners.at(i);
                dispatcher.offer(listener, ASKED);
                if (dispatcher.isStopped()) {
                    return listener;
                }
            }
            return null;
        } finally {
            dispatcher.end();
        }
    }

    /** Tells whether a modal node takes an event. Releases and centred sticks pass, so that nothing is left held. */
    static boolean takes(InputEvent event) {
        if (event instanceof GamepadEvent.AxisMoved axis) {
            return Math.abs(axis.value()) >= HeldInput.CENTRED;
        }
        if (event instanceof TouchEvent touch) {
            return touch.phase() == TouchEvent.Phase.BEGAN || touch.phase() == TouchEvent.Phase.MOVED;
        }
        return event instanceof KeyEvent.Pressed
                || event instanceof KeyEvent.Repeated
                || event instanceof TextEvent
                || event instanceof GamepadEvent.Pressed
                || event instanceof MouseEvent.Pressed
                || event instanceof MouseEvent.Moved
                || event instanceof MouseEvent.Scrolled;
    }
}
