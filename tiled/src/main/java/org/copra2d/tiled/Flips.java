package org.copra2d.tiled;

/** The ways in which a cell can mirror or turn its tile, as bits to combine. They are the bits that Tiled saves. */
public final class Flips {
    /** As the tileset has it. */
    public static final int NONE = 0;

    /** Left and right are swapped. */
    public static final int HORIZONTAL = 0x80000000;

    /** Top and bottom are swapped. */
    public static final int VERTICAL = 0x40000000;

    /**
     * The lower left and upper right corners are swapped, before the other flips. With {@link #HORIZONTAL} that is a
     * quarter turn clockwise. On a hexagonal map it is a turn of 60 degrees.
     */
    public static final int DIAGONAL = 0x20000000;

    /** On a hexagonal map, a turn of 120 degrees. */
    public static final int HEXAGONAL_120 = 0x10000000;

    /** All the bits. */
    public static final int ALL = HORIZONTAL | VERTICAL | DIAGONAL | HEXAGONAL_120;

    private Flips() {}
}
