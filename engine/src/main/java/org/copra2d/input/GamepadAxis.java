package org.copra2d.input;

/** A gamepad's axis. Sticks go from -1 to 1, with y up and no dead zone; triggers go from 0 to 1. */
public enum GamepadAxis {
    LEFT_X,
    LEFT_Y,
    RIGHT_X,
    RIGHT_Y,
    LEFT_TRIGGER,
    RIGHT_TRIGGER
}
