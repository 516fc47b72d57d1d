package org.copra2d.input;

import org.copra2d.math.Vec2;

/**
 * What one finger did, as a back end reports it. Games hear of it through a {@code TouchListener}.
 *
 * @param id 0 or more, and the same for as long as the finger is down
 * @param location in world points
 */
public record TouchEvent(Phase phase, int id, Vec2 location) implements InputEvent {
    /** A stage in the life of a touch. */
    public enum Phase {
        BEGAN,
        MOVED,
        ENDED,
        CANCELLED
    }
}
