package org.copra2d.tiled;

/** The shape of a map's cells, and how they are numbered. */
public enum Orientation {
    /** Rectangles. */
    ORTHOGONAL,
    /** Diamonds that make one large diamond. Columns run down to the right, and rows down to the left. */
    ISOMETRIC,
    /** Diamonds that fill a rectangle, with every other row or column shifted. */
    STAGGERED,
    /** Hexagons, with every other row or column shifted. */
    HEXAGONAL
}
