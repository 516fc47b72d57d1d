package org.copra2d.input;

import org.copra2d.math.Vec2;

/**
 * A finger that is down, or the mouse while its left button is. Locations are in world points.
 *
 * @param id the same from the touch's start to its end; {@link #MOUSE} for the mouse
 */
public record Touch(int id, Vec2 location, Vec2 previousLocation, Vec2 startLocation) {
    /** The id of the touch that the mouse makes. */
    public static final int MOUSE = -1;

    /** Returns how far the touch has moved since it was last reported. */
    public Vec2 delta() {
        return location.minus(previousLocation);
    }
}
