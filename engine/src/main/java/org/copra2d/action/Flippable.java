package org.copra2d.action;

/** A target whose picture can be mirrored in place, as a sprite's can. Only the engine implements it. */
public interface Flippable {
    /** Mirrors the picture left to right, or not. Children and the anchor point are not affected. */
    void setFlippedX(boolean flipped);

    /** Mirrors the picture top to bottom, or not. Children and the anchor point are not affected. */
    void setFlippedY(boolean flipped);
}
