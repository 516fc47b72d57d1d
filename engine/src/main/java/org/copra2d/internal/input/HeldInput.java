package org.copra2d.internal.input;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.Input;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Vec2;

/** The keys, buttons and sticks as the events so far have left them. */
public final class HeldInput {
    /** Stands for the keyboard where a pad's number is asked for. */
    public static final int NO_PAD = -1;

    /** A stick counts as pushed past this, and can be pushed again once it has been back within {@link #CENTRED}. */
    public static final float PUSHED = 0.6f;

    static final float CENTRED = 0.3f;

    private record Control(int pad, Enum<?> which) {}

    static final class Gamepad {
        final Set<GamepadButton> buttons = EnumSet.noneOf(GamepadButton.class);
        final float[] axes = new float[GamepadAxis.values().length];

        /** The way that each stick is pushed: -1, 0 or 1. */
        final int[] pushes = new int[axes.length];
    }

    final Set<Key> keys = EnumSet.noneOf(Key.class);
    final Set<MouseButton> buttons = EnumSet.noneOf(MouseButton.class);
    final Map<Integer, Gamepad> gamepads = new TreeMap<>();
    Vec2 mouse = Vec2.ZERO;
    boolean focused = true;

    /** The number of each key's and button's latest press or release. */
    private final Map<Control, Long> changes = new HashMap<>();

    private long changeCount;
    private boolean newPush;

    HeldInput() {}

    /** Returns what is really held, with what a modal node has taken. */
    public static HeldInput of(Input input) {
        return ((InputRouter) input).held;
    }

    /** For a key or a pad's button that has just gone down, returns what tells whether it has stayed down since. */
    public BooleanSupplier stillDown(int pad, Enum<?> which) {
        Control control = new Control(pad, which);
        long press = changes.getOrDefault(control, 0L);
        return () -> changes.getOrDefault(control, 0L) == press;
    }

    /** Tells whether the latest movement of a stick pushed it, and did not just find it pushed. */
    public boolean isNewPush() {
        return newPush;
    }

    private boolean noteChange(boolean changed, int pad, Enum<?> which) {
        if (changed) {
            changes.put(new Control(pad, which), ++changeCount);
        }
        return changed;
    }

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
            return noteChange(keys.add(event.key()), NO_PAD, event.key());
        }
        return event instanceof KeyEvent.Released
                ? noteChange(keys.remove(event.key()), NO_PAD, event.key())
                : keys.contains(event.key());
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
            return noteChange(pad.buttons.add(pressed.button()), event.pad(), pressed.button());
        }
        if (event instanceof GamepadEvent.Released released) {
            return noteChange(pad.buttons.remove(released.button()), event.pad(), released.button());
        }
        if (event instanceof GamepadEvent.AxisMoved moved) {
            moveAxis(pad, indexOf(moved.axis()), moved.value());
        }
        return true;
    }

    private void moveAxis(Gamepad pad, int axis, float value) {
        int way = (int) Math.signum(value);
        pad.axes[axis] = value;
        newPush = Math.abs(value) > PUSHED && pad.pushes[axis] != way;
        if (newPush) {
            pad.pushes[axis] = way;
        } else if (Math.abs(value) < CENTRED) {
            pad.pushes[axis] = 0;
        }
    }

    @SuppressWarnings("EnumOrdinal") // An EnumMap would box a float on every reading of a stick.
    static int indexOf(GamepadAxis axis) {
        return axis.ordinal();
    }
}
