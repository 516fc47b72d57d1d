package org.copra2d.input;

import org.copra2d.math.Vec2;

/** Something that the mouse did. Its left button also makes touches. */
public sealed interface MouseEvent extends InputEvent {
    /** Returns where the pointer is, in world points. */
    Vec2 location();

    /** The pointer moved, with or without a button down. */
    record Moved(Vec2 location) implements MouseEvent {}

    /** A button went down. */
    record Pressed(MouseButton button, Vec2 location) implements MouseEvent {}

    /** A button went up, or the window lost the focus while it was down. */
    record Released(MouseButton button, Vec2 location) implements MouseEvent {}

    /** The wheel turned, in notches: {@code dx} is positive to the right and {@code dy} upwards, as the system scrolls. */
    record Scrolled(float dx, float dy, Vec2 location) implements MouseEvent {}

    /** The pointer left the window, and was last seen at {@code location}. */
    record Exited(Vec2 location) implements MouseEvent {}
}
