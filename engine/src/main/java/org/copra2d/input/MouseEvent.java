package org.copra2d.input;

import org.copra2d.internal.number.Floats;
import org.copra2d.math.Vec2;
import org.jspecify.annotations.Nullable;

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
    record Scrolled(float dx, float dy, Vec2 location) implements MouseEvent {
        /** Compares the parts as numbers, so that -0 equals 0. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Scrolled that
                    && location.equals(that.location)
                    && Floats.same(dx, that.dx)
                    && Floats.same(dy, that.dy);
        }

        @Override
        public int hashCode() {
            return 31 * (31 * location.hashCode() + Floats.hash(dx)) + Floats.hash(dy);
        }
    }

    /** The pointer left the window, and was last seen at {@code location}. */
    record Exited(Vec2 location) implements MouseEvent {}
}
