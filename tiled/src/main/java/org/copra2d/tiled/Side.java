package org.copra2d.tiled;

/** A side of a {@link MovingBox}. */
public enum Side {
    LEFT,
    RIGHT,
    BOTTOM,
    TOP
}
