package org.copra2d.internal.render;

import static org.copra2d.render.Vertices.QUAD_INTS;

import java.util.Arrays;

/**
 * A frame's quads, written over the last frame's from front to back. Old quads that have not changed can be
 * {@linkplain #keep kept}, which costs nothing if they are already in place, and otherwise one copy.
 *
 * <p>Old quads are kept or {@linkplain #release released} in rising order. If the new ones catch up with old ones that are
 * neither, those are first set aside, at most once a frame. The arrays only grow.
 */
final class QuadBuffer {
    /** 224 MB. */
    private static final int MAX_QUADS = 2_000_000;

    /** Room for the quads that stand for passes, which a game does not count. */
    private static final int SPARE = 1000;

    private int[] vertices = new int[256 * QUAD_INTS];
    private int size;

    /** The size up to which quads can be written without growing, or overwriting what may be kept. */
    private int limit;

    private int oldSize;
    private int released;

    private int[] aside = new int[0];

    /** The old quad that {@link #aside} starts with, or -1 while the old quads are in their places. */
    private int firstAside = -1;

    /** Starts a frame, in which the quads that are here now are the old ones. */
    void restart() {
        oldSize = size;
        size = 0;
        released = 0;
        firstAside = -1;
        limit = 0;
    }

    int size() {
        return size;
    }

    int[] vertices() {
        return vertices;
    }

    /** Adds quads, and returns the offset in {@link #vertices()} at which the caller must write them. */
    int add(int count) {
        checkRoom(count);
        return addAnyway(count);
    }

    /** Takes back the last quads that were added. */
    void removeLast(int count) {
        size -= count;
    }

    /** Adds quads even in a frame that is full, for what finishes something that has been begun. */
    int addAnyway(int count) {
        if (size + count > limit) {
            makeRoom(count);
        }
        size += count;
        return (size - count) * QUAD_INTS;
    }

    boolean isFull() {
        return size >= MAX_QUADS;
    }

    /** Throws if the frame cannot take so many more quads. */
    void checkRoom(int count) {
        if (size + count > MAX_QUADS + SPARE) {
            throw new IllegalStateException("a frame can draw at most " + MAX_QUADS + " quads");
        }
    }

    /** With the next, returns where an old quad is that can still be kept. */
    int[] oldVertices() {
        return firstAside < 0 ? vertices : aside;
    }

    int oldOffset(int oldQuad) {
        return (firstAside < 0 ? oldQuad : oldQuad - firstAside) * QUAD_INTS;
    }

    boolean canKeep(int oldQuad) {
        return oldQuad >= released;
    }

    /** Says that no old quad before this one will be kept. */
    void release(int oldQuad) {
        if (oldQuad > released) {
            released = oldQuad;
            limit = oldQuad < oldSize && firstAside < 0 ? oldQuad : limit;
        }
    }

    /** Adds a run of old quads, and releases them. */
    void keep(int from, int count) {
        if (from < released || from + count > oldSize) {
            throw new IllegalStateException("quads " + from + " to " + (from + count) + " are no longer there");
        }
        release(from + count);
        if (firstAside >= 0) {
            int at = addAnyway(count);
            System.arraycopy(aside, oldOffset(from), vertices, at, count * QUAD_INTS);
            return;
        }
        if (from != size) {
            System.arraycopy(vertices, from * QUAD_INTS, vertices, size * QUAD_INTS, count * QUAD_INTS);
        }
        size += count;
    }

    private void makeRoom(int count) {
        if (firstAside < 0 && released < oldSize) {
            int ints = (oldSize - released) * QUAD_INTS;
            if (aside.length < ints) {
                aside = new int[Math.min(2 * ints, vertices.length)];
            }
            System.arraycopy(vertices, released * QUAD_INTS, aside, 0, ints);
            firstAside = released;
        }
        int needed = size + count;
        if (needed * QUAD_INTS > vertices.length) {
            vertices =
                    Arrays.copyOf(vertices, Math.min(needed * 3 / 2, Math.max(needed, MAX_QUADS) + SPARE) * QUAD_INTS);
        }
        limit = vertices.length / QUAD_INTS;
    }
}
