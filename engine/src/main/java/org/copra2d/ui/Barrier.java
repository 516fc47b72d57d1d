package org.copra2d.ui;

import java.util.List;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseEvent;
import org.copra2d.scene.Node;

/**
 * Lies behind a modal menu, and stops what the menu has let through. Releases pass, so that nothing under it is left
 * held, and so do mouse buttons, which must go on to become the touches that the menu's items hear.
 */
final class Barrier extends Node {
    private static final List<Class<?>> STOPPED = List.of(
            KeyEvent.Pressed.class,
            KeyEvent.Repeated.class,
            GamepadEvent.Pressed.class,
            GamepadEvent.AxisMoved.class,
            MouseEvent.Moved.class,
            MouseEvent.Scrolled.class);

    Barrier(Menu menu) {
        listeners().onTouchAndSwallow(touch -> {
            boolean shown = isShown();
            Runnable cancel = menu.cancelAction();
            if (shown && cancel != null && !menu.containsWorldPoint(touch.location())) {
                cancel.run();
            }
            return shown;
        });
        for (Class<?> type : STOPPED) {
            listeners().on(type, event -> {
                if (isShown()) {
                    listeners().stopPropagation();
                }
            });
        }
    }
}
