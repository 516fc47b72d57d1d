package org.copra2d.render;

import org.copra2d.math.Rect;

/**
 * An upright rectangle around what a canvas can show, with a margin of a few points. The canvas uses one object for every
 * answer, so read it before asking again. Only the engine implements it.
 */
public interface VisibleBounds {
    /** Returns the left edge. */
    float x();

    /** Returns the lower edge. */
    float y();

    /** Returns the right edge. */
    float maxX();

    /** Returns the upper edge. */
    float maxY();

    /** Tells whether nothing can be seen, as inside a clip that is off the screen. The edges then mean nothing. */
    boolean isEmpty();

    /** Returns about how long a pixel is in these coordinates, so that what is shrunk can leave out detail. */
    float pixelSize();

    /** Returns a copy to keep. */
    Rect toRect();
}
