package org.copra2d.examples.quest;

import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.Input;
import org.copra2d.input.Key;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;

/** Steers the hero for the player, by the keyboard or by the first gamepad. */
final class Controls extends Node {
    private static final float DEAD_ZONE = 0.25f;

    private final Hero hero;

    Controls(Hero hero) {
        this.hero = hero;
        onAction(this, hero::swing);
        scheduleFixedUpdateWithPriority(-1);
    }

    /** Has a node hear the button that swings the sword, and that says yes to a question. */
    static void onAction(Node node, Runnable action) {
        on(node, Key.SPACE, Key.ENTER, GamepadButton.SOUTH, action);
    }

    static void onPause(Node node, Runnable action) {
        on(node, Key.P, Key.ESCAPE, GamepadButton.START, action);
    }

    @Override
    public void fixedUpdate(float dt) {
        Input input = getDirector().getInput();
        Vec2 stick = new Vec2(input.getAxis(0, GamepadAxis.LEFT_X), input.getAxis(0, GamepadAxis.LEFT_Y));
        Vec2 keys = new Vec2(
                held(Key.RIGHT, Key.D, GamepadButton.DPAD_RIGHT) - held(Key.LEFT, Key.A, GamepadButton.DPAD_LEFT),
                held(Key.UP, Key.W, GamepadButton.DPAD_UP) - held(Key.DOWN, Key.S, GamepadButton.DPAD_DOWN));
        hero.steer(stick.length() > DEAD_ZONE ? stick : keys);
    }

    private int held(Key arrow, Key letter, GamepadButton button) {
        Input input = getDirector().getInput();
        return input.isKeyDown(arrow) || input.isKeyDown(letter) || input.isButtonDown(0, button) ? 1 : 0;
    }

    private static void on(Node node, Key key, Key other, GamepadButton button, Runnable action) {
        node.listeners().onKeyPressed(key, action);
        node.listeners().onKeyPressed(other, action);
        node.listeners().on(GamepadEvent.Pressed.class, event -> {
            if (event.button() == button) {
                action.run();
            }
        });
    }
}
