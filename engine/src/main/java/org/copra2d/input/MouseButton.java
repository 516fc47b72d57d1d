package org.copra2d.input;

/** A button of the mouse. */
public enum MouseButton {
    LEFT,
    MIDDLE,
    RIGHT,
    BACK,
    FORWARD
}
