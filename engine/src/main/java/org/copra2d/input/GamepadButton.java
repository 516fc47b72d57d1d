package org.copra2d.input;

/** A gamepad's button. The four face buttons are named for their places: {@code SOUTH} is A on Xbox pads. */
public enum GamepadButton {
    SOUTH,
    EAST,
    WEST,
    NORTH,
    BACK,
    GUIDE,
    START,
    LEFT_STICK,
    RIGHT_STICK,
    LEFT_SHOULDER,
    RIGHT_SHOULDER,
    DPAD_UP,
    DPAD_DOWN,
    DPAD_LEFT,
    DPAD_RIGHT
}
