package org.copra2d.internal.input;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Vec2;

/** The keys, buttons and sticks as the events so far have left them. */
final class HeldInput {
    static final class Gamepad {
        final Set<GamepadButton> buttons = EnumSet.noneOf(GamepadButton.class);
        final float[] axes = new float[GamepadAxis.values().length];
    }

    final Set<Key> keys = EnumSet.noneOf(Key.class);
    final Set<MouseButton> buttons = EnumSet.noneOf(MouseButton.class);
    final Map<Integer, Gamepad> gamepads = new TreeMap<>();
    Vec2 mouse = Vec2.ZERO;
    boolean focused = true;

    /** Follows an event, and returns false if it is no news: a second press, or a release with no press. */
    boolean apply(InputEvent event) {
        if (event instanceof KeyEvent key) {
            return applyKey(key);
        }
        if (event instanceof MouseEvent mouseEvent) {
            return applyMouse(mouseEvent);
        }
        if (event instanceof GamepadEvent gamepad) {
            return applyGamepad(gamepad);
        }
        if (event instanceof WindowEvent.FocusChanged focus) {
            focused = focus.focused();
        }
        return true;
    }

    /** Returns the releases that will never arrive once this event has happened. */
    List<InputEvent> releasesImpliedBy(InputEvent event) {
        List<InputEvent> releases = new ArrayList<>();
        if (event instanceof WindowEvent.FocusChanged focus && !focus.focused()) {
            keys.forEach(key -> releases.add(new KeyEvent.Released(key)));
            buttons.forEach(button -> releases.add(new MouseEvent.Released(button, mouse)));
        } else if (event instanceof GamepadEvent.Disconnected gone) {
            Gamepad pad = gamepads.get(gone.pad());
            if (pad != null) {
                pad.buttons.forEach(button -> releases.add(new GamepadEvent.Released(gone.pad(), button)));
            }
        }
        return releases;
    }

    private boolean applyKey(KeyEvent event) {
        if (event instanceof KeyEvent.Pressed) {
            return keys.add(event.key());
        }
        return event instanceof KeyEvent.Released ? keys.remove(event.key()) : keys.contains(event.key());
    }

    private boolean applyMouse(MouseEvent event) {
        mouse = event.location();
        if (event instanceof MouseEvent.Pressed pressed) {
            return buttons.add(pressed.button());
        }
        return !(event instanceof MouseEvent.Released released) || buttons.remove(released.button());
    }

    private boolean applyGamepad(GamepadEvent event) {
        if (event instanceof GamepadEvent.Disconnected) {
            return gamepads.remove(event.pad()) != null;
        }
        Gamepad pad = gamepads.computeIfAbsent(event.pad(), number -> new Gamepad());
        if (event instanceof GamepadEvent.Pressed pressed) {
            return pad.buttons.add(pressed.button());
        }
        if (event instanceof GamepadEvent.Released released) {
            return pad.buttons.remove(released.button());
        }
        if (event instanceof GamepadEvent.AxisMoved moved) {
            pad.axes[indexOf(moved.axis())] = moved.value();
        }
        return true;
    }

    @SuppressWarnings("EnumOrdinal") // An EnumMap would box a float on every reading of a stick.
    static int indexOf(GamepadAxis axis) {
        return axis.ordinal();
    }
}
