package org.copra2d.ui;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.Input;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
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

    // A stick moves the focus once when it is pushed past the first, and again only after it is back within the second.
    private static final float PUSHED = 0.6f;
    static final float CENTRED = 0.3f;

    private static final int NO_PAD = -1;

    private record Stick(int pad, GamepadAxis axis) {}

    private final Menu menu;
    private final Map<Stick, Float> pushed = new HashMap<>();

    MenuKeys(Menu menu) {
        this.menu = menu;
    }

    void listen() {
        menu.listeners().onKeyPressed(key -> down(key, NO_PAD));
        menu.listeners().on(KeyEvent.Repeated.class, event -> {
            if (event.key() == Key.TAB || DIRECTIONS.containsKey(event.key())) {
                down(event.key(), NO_PAD);
            }
        });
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
        Vec2 direction = DIRECTIONS.get(control);
        if ((direction == null && control != Key.TAB && !CONFIRM.contains(control)) || !takeEvent()) {
            return;
        }
        Input input = menu.getDirector().getInput();
        if (direction != null) {
            menu.move(direction);
        } else if (control == Key.TAB) {
            menu.cycle(input.isKeyDown(Key.LEFT_SHIFT) || input.isKeyDown(Key.RIGHT_SHIFT) ? -1 : 1);
        } else {
            menu.press(() ->
                    control instanceof Key key ? input.isKeyDown(key) : input.isButtonDown(pad, GamepadButton.SOUTH));
        }
    }

    private void stickMoved(GamepadEvent.AxisMoved event) {
        if (event.axis() != GamepadAxis.LEFT_X && event.axis() != GamepadAxis.LEFT_Y) {
            return;
        }
        Stick stick = new Stick(event.pad(), event.axis());
        float way = Math.signum(event.value());
        if (Math.abs(event.value()) < CENTRED) {
            pushed.remove(stick);
        } else if (Math.abs(event.value()) > PUSHED
                && takeEvent()
                && !Float.valueOf(way).equals(pushed.put(stick, way))) {
            menu.move((event.axis() == GamepadAxis.LEFT_X ? RIGHT : UP).times(way));
        }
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
