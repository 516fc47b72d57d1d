package org.copra2d.ui;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.Input;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.internal.input.HeldInput;
import org.copra2d.math.Vec2;

/** Turns keys, buttons and the left stick into a menu's moves and presses, and keeps those from other listeners. */
final class MenuKeys {
    private static final Vec2 UP = new Vec2(0, 1);
    private static final Vec2 DOWN = new Vec2(0, -1);
    private static final Vec2 LEFT = new Vec2(-1, 0);
    private static final Vec2 RIGHT = new Vec2(1, 0);
    private static final Map<Enum<?>, Vec2> DIRECTIONS = Map.of(
            Key.UP, UP,
            Key.DOWN, DOWN,
            Key.LEFT, LEFT,
            Key.RIGHT, RIGHT,
            GamepadButton.DPAD_UP, UP,
            GamepadButton.DPAD_DOWN, DOWN,
            GamepadButton.DPAD_LEFT, LEFT,
            GamepadButton.DPAD_RIGHT, RIGHT);
    private static final Set<Enum<?>> CONFIRM = Set.of(Key.ENTER, Key.KEYPAD_ENTER, Key.SPACE, GamepadButton.SOUTH);

    private final Menu menu;

    /** The keys whose presses the menu has taken. One that was held from before it opened must not move the focus. */
    private final Map<Enum<?>, BooleanSupplier> taken = new HashMap<>();

    MenuKeys(Menu menu) {
        this.menu = menu;
    }

    void listen() {
        menu.listeners().onKeyPressed(key -> down(key, HeldInput.NO_PAD));
        menu.listeners().on(KeyEvent.Repeated.class, event -> repeated(event.key()));
        menu.listeners().on(GamepadEvent.Pressed.class, event -> down(event.button(), event.pad()));
        menu.listeners().on(GamepadEvent.AxisMoved.class, this::stickMoved);
    }

    private void down(Enum<?> control, int pad) {
        Runnable cancel = menu.takesKeys() ? menu.cancelAction() : null;
        if ((control == Key.ESCAPE || control == GamepadButton.EAST) && cancel != null && menu.isShown()) {
            menu.listeners().stopPropagation();
            cancel.run();
            return;
        }
        // Asked first, since mending the focus tells the game, which may remove the menu.
        BooleanSupplier stillDown = held().stillDown(pad, control);
        if ((!moves(control) && !CONFIRM.contains(control)) || !takeEvent()) {
            return;
        }
        if (moves(control)) {
            taken.put(control, stillDown);
            move(control);
        } else {
            menu.press(stillDown);
        }
    }

    private void repeated(Key key) {
        if (moves(key) && takeEvent() && taken.getOrDefault(key, () -> false).getAsBoolean()) {
            move(key);
        }
    }

    private static boolean moves(Enum<?> control) {
        return control == Key.TAB || DIRECTIONS.containsKey(control);
    }

    private void move(Enum<?> control) {
        Vec2 direction = DIRECTIONS.get(control);
        if (direction != null) {
            menu.move(direction);
        } else {
            Input input = menu.getDirector().getInput();
            menu.cycle(input.isKeyDown(Key.LEFT_SHIFT) || input.isKeyDown(Key.RIGHT_SHIFT) ? -1 : 1);
        }
    }

    private void stickMoved(GamepadEvent.AxisMoved event) {
        boolean leftStick = event.axis() == GamepadAxis.LEFT_X || event.axis() == GamepadAxis.LEFT_Y;
        boolean newPush = held().isNewPush();
        if (leftStick && Math.abs(event.value()) > HeldInput.PUSHED && takeEvent() && newPush) {
            menu.move((event.axis() == GamepadAxis.LEFT_X ? RIGHT : UP).times(Math.signum(event.value())));
        }
    }

    private HeldInput held() {
        return HeldInput.of(menu.getDirector().getInput());
    }

    /** Keeps the event from other listeners and returns true, if the menu can use it. */
    private boolean takeEvent() {
        boolean usable = menu.isShown() && menu.getFocus() != null;
        if (usable) {
            menu.listeners().stopPropagation();
        }
        return usable;
    }
}
