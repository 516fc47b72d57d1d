package org.copra2d.render;

import static org.copra2d.internal.math.Checks.finite;

import java.util.Arrays;
import java.util.Objects;
import org.copra2d.internal.math.Bounds;
import org.copra2d.math.PointSink;
import org.copra2d.math.Rect;

/**
 * Triangles with a colour and a place on a texture at each corner, for {@link Canvas#drawMesh}. Places on a texture are
 * in pixels from its top left corner, and colours are {@code 0xAARRGGBB}. A mesh belongs to no Director and needs no
 * closing. Filling it again after {@link #clear} allocates nothing.
 *
 * <p>A number that is not finite, or a quad past {@link #MAX_QUADS}, is refused with {@link IllegalArgumentException}.
 */
public final class Mesh {
    /** The most quads and triangles in one mesh. */
    public static final int MAX_QUADS = 1_000_000;

    private static final int ANYWHERE = Vertices.bottomRight(Vertices.OPEN, Vertices.OPEN);

    private final boolean kept;
    private final Bounds bounds = new Bounds();
    private int[] vertices = new int[0];
    private int vertexCount;
    private int[] quads = new int[0];
    private int quadCount;
    private int topLeft;
    private int bottomRight = ANYWHERE;
    private long version;

    private Mesh(boolean kept) {
        this.kept = kept;
    }

    /** Makes a mesh that is copied into each frame, and batches with sprites. It suits what is small or often changes. */
    public static Mesh streamed() {
        return new Mesh(false);
    }

    /**
     * Makes a mesh that stays on the graphics card, and is sent again only after a change. It is one draw call of its
     * own, whatever its size, and shows what it holds when the frame ends.
     */
    public static Mesh kept() {
        return new Mesh(true);
    }

    /** Removes all the vertices and triangles, and lets later ones read anywhere on the texture. */
    public void clear() {
        vertexCount = 0;
        quadCount = 0;
        topLeft = 0;
        bottomRight = ANYWHERE;
        bounds.clear();
        version++;
    }

    /** Keeps the vertices that are added next from reading any pixel outside a part of the texture. */
    public void setSource(float left, float top, float width, float height) {
        finite("the source's edges", left + top + width + height);
        topLeft = Vertices.topLeft(Math.min(left, left + width), Math.min(top, top + height));
        bottomRight = Vertices.bottomRight(Math.max(left, left + width), Math.max(top, top + height));
    }

    /** Adds a corner for triangles to share, and returns its number, which counts from 0. */
    public int addVertex(float x, float y, float u, float v, int argb) {
        finite("a vertex", x + y + u + v);
        vertices = withRoom(vertices, (vertexCount + 1) * Vertices.INTS);
        Vertices.put(vertices, vertexCount * Vertices.INTS, x, y, u, v, argb, topLeft, bottomRight);
        return vertexCount++;
    }

    /** Adds a triangle, whichever way round it goes. It throws {@link IndexOutOfBoundsException} for no such vertex. */
    public void addTriangle(int first, int second, int third) {
        addQuad(first, second, third, third);
    }

    /** Adds the two triangles of four vertices that are in order round their edge. */
    public void addQuad(int first, int second, int third, int fourth) {
        Objects.checkIndex(Math.min(Math.min(first, second), Math.min(third, fourth)), vertexCount);
        Objects.checkIndex(Math.max(Math.max(first, second), Math.max(third, fourth)), vertexCount);
        quads = withRoom(quads, (quadCount + 1) * Vertices.QUAD_INTS);
        int at = quadCount * Vertices.QUAD_INTS;
        copyVertex(first, at);
        copyVertex(second, at + Vertices.INTS);
        copyVertex(third, at + 2 * Vertices.INTS);
        copyVertex(fourth, at + 3 * Vertices.INTS);
        quadCount++;
        version++;
    }

    /** Adds a part of the texture, stretched over the rectangle whose lower left corner is (x, y), as a tile is. */
    public void addRect(Rect source, float x, float y, float width, float height, int argb) {
        addPicture(source, x, y, x + width, y, x + width, y + height, x, y + height, argb);
    }

    /**
     * Adds a part of the texture with its corners anywhere, so it may be mirrored or turned. They are the part's lower
     * left, lower right, upper right and upper left, and get no numbers.
     */
    public void addPicture(
            Rect source, float x1, float y1, float x2, float y2, float x3, float y3, float x4, float y4, int argb) {
        finite("a vertex", x1 + y1 + x2 + y2 + x3 + y3 + x4 + y4);
        setSource(source.x(), source.y(), source.width(), source.height());
        quads = withRoom(quads, (quadCount + 1) * Vertices.QUAD_INTS);
        int at = quadCount++ * Vertices.QUAD_INTS;
        putCorner(at, x1, y1, source.x(), source.maxY(), argb);
        putCorner(at + Vertices.INTS, x2, y2, source.maxX(), source.maxY(), argb);
        putCorner(at + 2 * Vertices.INTS, x3, y3, source.maxX(), source.y(), argb);
        putCorner(at + 3 * Vertices.INTS, x4, y4, source.x(), source.y(), argb);
        version++;
    }

    /** Tells whether it was made by {@link #kept()}. */
    public boolean isKept() {
        return kept;
    }

    /** Returns the number of quads, a triangle counting as one. */
    public int getQuadCount() {
        return quadCount;
    }

    /** Returns the smallest upright rectangle around the triangles. */
    public Rect getBounds() {
        return bounds.toRect();
    }

    /** Gives that rectangle's lower left and upper right corners to {@code corners}, and allocates nothing. */
    public void getBounds(PointSink corners) {
        if (quadCount > 0) {
            corners.add(bounds.minX, bounds.minY);
            corners.add(bounds.maxX, bounds.maxY);
        }
    }

    /** Returns a number that goes up with every change to the triangles. */
    public long getVersion() {
        return version;
    }

    /** Copies the quads, laid out as {@link Vertices} says, to an offset. */
    public void copyTo(int[] target, int at) {
        System.arraycopy(quads, 0, target, at, quadCount * Vertices.QUAD_INTS);
    }

    private void putCorner(int at, float x, float y, float u, float v, int argb) {
        Vertices.put(quads, at, x, y, u, v, argb, topLeft, bottomRight);
        bounds.add(x, y);
    }

    private void copyVertex(int number, int to) {
        int from = number * Vertices.INTS;
        System.arraycopy(vertices, from, quads, to, Vertices.INTS);
        bounds.add(Vertices.x(vertices, from), Vertices.y(vertices, from));
    }

    private static int[] withRoom(int[] array, int needed) {
        if (needed <= array.length) {
            return array;
        }
        if (needed > MAX_QUADS * Vertices.QUAD_INTS) {
            throw new IllegalArgumentException(
                    "a mesh can have at most " + MAX_QUADS + " quads, and 4 vertices for each");
        }
        return Arrays.copyOf(array, Math.min(Math.max(needed, 2 * array.length), MAX_QUADS * Vertices.QUAD_INTS));
    }
}
