package org.copra2d.input;

import org.copra2d.internal.number.Floats;
import org.jspecify.annotations.Nullable;

/** Something that a gamepad did. */
public sealed interface GamepadEvent extends InputEvent {
    /** Returns the pad's number: the lowest, from 0, that was free when it was connected. */
    int pad();

    /** A pad was plugged in, or was there at the start. */
    record Connected(int pad, String name) implements GamepadEvent {}

    /** A pad was unplugged. Its buttons are released first. */
    record Disconnected(int pad) implements GamepadEvent {}

    /** A button went down. */
    record Pressed(int pad, GamepadButton button) implements GamepadEvent {}

    /** A button went up. */
    record Released(int pad, GamepadButton button) implements GamepadEvent {}

    /** A stick or a trigger moved to {@code value}. */
    record AxisMoved(int pad, GamepadAxis axis, float value) implements GamepadEvent {
        /** Compares the parts as numbers, so that -0 equals 0. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof AxisMoved that
                    && pad == that.pad
                    && axis == that.axis
                    && Floats.same(value, that.value);
        }

        @Override
        public int hashCode() {
            return 31 * (31 * pad + axis.hashCode()) + Floats.hash(value);
        }
    }
}
