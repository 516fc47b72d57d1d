package org.copra2d.ui;

import org.copra2d.input.GamepadEvent;
import org.copra2d.input.InputEvent;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TextEvent;
import org.copra2d.scene.Node;

/**
 * Lies behind a modal menu, and stops what the menu has let through. Releases and centred sticks pass, so that nothing under it is left
 * held, and so do mouse buttons, which must go on to become the touches that the menu's items hear.
 */
final class Barrier extends Node {
    Barrier(Menu menu) {
        listeners().onTouchAndSwallow(touch -> {
            boolean shown = isShown();
            Runnable cancel = menu.cancelAction();
            if (shown && cancel != null && !menu.containsWorldPoint(touch.location())) {
                cancel.run();
            }
            return shown;
        });
        listeners().on(InputEvent.class, event -> {
            if (isShown() && stops(event)) {
                listeners().stopPropagation();
            }
        });
    }

    private static boolean stops(InputEvent event) {
        if (event instanceof GamepadEvent.AxisMoved axis) {
            return Math.abs(axis.value()) >= MenuKeys.CENTRED;
        }
        return event instanceof KeyEvent.Pressed
                || event instanceof KeyEvent.Repeated
                || event instanceof TextEvent
                || event instanceof GamepadEvent.Pressed
                || event instanceof MouseEvent.Moved
                || event instanceof MouseEvent.Scrolled;
    }
}
