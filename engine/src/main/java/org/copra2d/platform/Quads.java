package org.copra2d.platform;

/**
 * A frame's quads in drawing order, for a back end to copy. Only the engine implements it.
 *
 * <p>The copy holds {@link #INTS} ints for each quad, and then the details that some of them need. A quad is:
 *
 * <ul>
 *   <li>0 to 7: the float bits of x and y in the world, for four corners in order round its edge;
 *   <li>8: its colour, as {@code 0xAARRGGBB};
 *   <li>9 and 10: its bounds, {@code top << 16 | left} and {@code bottom << 16 | right}, in pixels of the texture. The
 *       filter reads no pixel outside them. If both are 0 the quad reads as opaque white, whatever the texture;
 *   <li>11: its form in the low two bits, and above them the index among the details' ints at which its own start,
 *       which is a multiple of 4.
 * </ul>
 */
public interface Quads {
    /** The ints in a quad. */
    int INTS = 12;

    /** The form whose corners lie on the bounds' bottom left, bottom right, top right and top left. */
    int UPRIGHT = 0;

    /** The form whose corners lie on the bounds' top left, bottom left, bottom right and top right. */
    int TURNED = 1;

    /** The form whose 8 details are the float bits of each corner's u and v, 0 to 1 from the texture's top left. */
    int MAPPED = 2;

    /** The form whose 4 details are a colour for each corner, in place of the quad's. */
    int SHADED = 3;

    /** Returns the number of quads. */
    int count();

    /** Returns the number of ints in a copy, the details included. */
    int size();

    /** Hands {@code sink} the {@link #size()} ints in order, piece by piece. */
    void copyTo(Sink sink);

    /** What a back end copies quads with. */
    @FunctionalInterface
    interface Sink {
        /** Takes a copy of the next piece, which may be empty, and leaves the array as it is. */
        void put(int[] ints, int offset, int length);
    }
}
