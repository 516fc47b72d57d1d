package org.copra2d.examples.shooter;

import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.Input;
import org.copra2d.input.Key;
import org.copra2d.input.Touch;
import org.copra2d.input.TouchListener;
import org.copra2d.scene.Node;

/** Flies the ship for the player: by the keyboard, by the first gamepad, or by dragging, which also fires. */
final class Controls extends Node implements TouchListener {
    private static final float DEAD_ZONE = 0.2f;

    private final Ship ship;
    private boolean dragging;

    Controls(Ship ship) {
        this.ship = ship;
        listeners().onTouch(this);
        scheduleUpdateWithPriority(Playfield.STEER_FIRST);
    }

    @Override
    public void update(float dt) {
        Input input = getDirector().getInput();
        float x = held(input, Key.RIGHT, Key.D) - held(input, Key.LEFT, Key.A) + stick(input, GamepadAxis.LEFT_X);
        float y = held(input, Key.UP, Key.W) - held(input, Key.DOWN, Key.S) + stick(input, GamepadAxis.LEFT_Y);
        // A diagonal is no faster than a straight line.
        float step = Ship.SPEED * dt / Math.max(1, (float) Math.hypot(x, y));
        ship.fly(x * step, y * step);

        boolean space = input.isKeyDown(Key.SPACE) || input.wasKeyPressed(Key.SPACE);
        ship.holdTrigger(space || dragging || input.isButtonDown(0, GamepadButton.SOUTH));
    }

    @Override
    public boolean onTouchBegan(Touch touch) {
        boolean firstFinger = !dragging;
        dragging = true;
        return firstFinger;
    }

    @Override
    public void onTouchMoved(Touch touch) {
        ship.fly(touch.delta().x(), touch.delta().y());
    }

    @Override
    public void onTouchEnded(Touch touch) {
        dragging = false;
    }

    @Override
    public void onTouchCancelled(Touch touch) {
        dragging = false;
    }

    private static int held(Input input, Key arrow, Key letter) {
        return input.isKeyDown(arrow) || input.isKeyDown(letter) ? 1 : 0;
    }

    private static float stick(Input input, GamepadAxis axis) {
        float tilt = input.getAxis(0, axis);
        return Math.abs(tilt) < DEAD_ZONE ? 0 : tilt;
    }
}
