package org.copra2d.render;

/**
 * The one layout in which a back end is given triangles. They come in quads of four vertices, in order round the edge,
 * and a lone triangle repeats its last. A vertex is {@link #INTS} ints:
 *
 * <ul>
 *   <li>the float bits of x and y;
 *   <li>the float bits of u and v, in pixels from the texture's top left corner;
 *   <li>the colour, as {@code 0xAARRGGBB} with straight alpha;
 *   <li>the part of the texture that the filter may read, as {@link #topLeft} and {@link #bottomRight}. If both are 0 the
 *       vertex reads as opaque white, so that shapes can join any texture's batch.
 * </ul>
 */
public final class Vertices {
    /** The ints in a vertex. */
    public static final int INTS = 7;

    /** The ints in a quad. */
    public static final int QUAD_INTS = 4 * INTS;

    /** Where a vertex's u is. */
    public static final int U = 2;

    /** Where its colour is. */
    public static final int COLOR = 4;

    /** Where its part of the texture is. */
    public static final int PART = 5;

    /** A right or bottom edge that lets the filter read anywhere along that axis. */
    public static final int OPEN = 0xFFFF;

    private Vertices() {}

    /** Packs the top left corner of the whole pixels that a part covers. */
    public static int topLeft(float left, float top) {
        return floor(top) << 16 | floor(left);
    }

    /** Packs their bottom right corner. */
    public static int bottomRight(float right, float bottom) {
        return ceil(bottom) << 16 | ceil(right);
    }

    /** Writes a vertex at an offset. */
    public static void put(
            int[] vertices, int at, float x, float y, float u, float v, int argb, int topLeft, int bottomRight) {
        move(vertices, at, x, y);
        vertices[at + U] = Float.floatToRawIntBits(u);
        vertices[at + U + 1] = Float.floatToRawIntBits(v);
        vertices[at + COLOR] = argb;
        vertices[at + PART] = topLeft;
        vertices[at + PART + 1] = bottomRight;
    }

    /** Writes only its x and y. */
    public static void move(int[] vertices, int at, float x, float y) {
        vertices[at] = Float.floatToRawIntBits(x);
        vertices[at + 1] = Float.floatToRawIntBits(y);
    }

    /** Returns the x of the vertex at an offset. */
    public static float x(int[] vertices, int at) {
        return Float.intBitsToFloat(vertices[at]);
    }

    /** Returns its y. */
    public static float y(int[] vertices, int at) {
        return Float.intBitsToFloat(vertices[at + 1]);
    }

    private static int floor(float pixels) {
        return Math.max(0, Math.min(OPEN - 1, (int) pixels));
    }

    private static int ceil(float pixels) {
        int whole = Math.min(OPEN - 1, (int) pixels);
        return Math.max(1, whole < pixels ? whole + 1 : whole);
    }
}
