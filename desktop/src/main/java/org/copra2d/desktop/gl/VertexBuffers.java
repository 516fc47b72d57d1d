package org.copra2d.desktop.gl;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.render.Vertices;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** The buffer that each frame's quads are streamed into, those of kept meshes, and the indices that they all share. */
final class VertexBuffers {
    /** The number of the streamed buffer. */
    static final int STREAM = 0;

    private static final int QUAD_INDICES = 6;
    private static final int STRIDE = Vertices.INTS * Integer.BYTES;

    /** 256 KB, so that it is still in the processor's cache when the driver reads it. */
    private static final int STAGING_INTS = 1 << 16;

    private static final class Buffer {
        final int layout = GL33C.glGenVertexArrays();
        final int storage = GL33C.glGenBuffers();
        int quads;

        void delete() {
            GL33C.glDeleteVertexArrays(layout);
            GL33C.glDeleteBuffers(storage);
        }
    }

    private final Table<Buffer> buffers = new Table<>();

    /** Emptied buffers. Making and deleting them would allocate each time that a mesh changes. */
    private final List<Buffer> spares = new ArrayList<>();

    private final int indices = GL33C.glGenBuffers();
    private final IntBuffer staging = MemoryUtil.memAllocInt(STAGING_INTS);
    private int indexedQuads;

    VertexBuffers() {
        buffers.add(newBuffer());
    }

    /** New storage each frame lets the driver go on reading the last frame's. */
    void stream(int[] vertices, int quads) {
        fill(buffers.get(STREAM), vertices, quads, GL33C.GL_STREAM_DRAW);
    }

    int createMesh(int[] vertices, int quads) {
        Buffer buffer = spares.isEmpty() ? newBuffer() : spares.remove(spares.size() - 1);
        buffer.quads = quads;
        fill(buffer, vertices, quads, GL33C.GL_STATIC_DRAW);
        return buffers.add(buffer);
    }

    int quadsOf(int mesh) {
        return buffers.get(mesh).quads;
    }

    void deleteMesh(int mesh) {
        Buffer buffer = buffers.remove(mesh);
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, buffer.storage);
        GL33C.glBufferData(GL33C.GL_ARRAY_BUFFER, 0, GL33C.GL_STATIC_DRAW);
        spares.add(buffer);
    }

    void draw(int buffer, int first, int count) {
        GL33C.glBindVertexArray(buffers.get(buffer).layout);
        GL33C.glDrawElements(
                GL33C.GL_TRIANGLES,
                count * QUAD_INDICES,
                GL33C.GL_UNSIGNED_INT,
                (long) first * QUAD_INDICES * Integer.BYTES);
    }

    void delete() {
        buffers.removeAll(Buffer::delete);
        spares.forEach(Buffer::delete);
        GL33C.glDeleteBuffers(indices);
        MemoryUtil.memFree(staging);
    }

    private Buffer newBuffer() {
        Buffer buffer = new Buffer();
        GL33C.glBindVertexArray(buffer.layout);
        GL33C.glBindBuffer(GL33C.GL_ELEMENT_ARRAY_BUFFER, indices);
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, buffer.storage);
        describe(0, GL33C.GL_FLOAT, false, 0);
        describe(1, GL33C.GL_UNSIGNED_BYTE, true, Vertices.COLOR);
        describe(2, GL33C.GL_UNSIGNED_SHORT, false, Vertices.PART);
        return buffer;
    }

    private static void describe(int attribute, int type, boolean normalized, int firstInt) {
        GL33C.glEnableVertexAttribArray(attribute);
        GL33C.glVertexAttribPointer(attribute, 4, type, normalized, STRIDE, (long) firstInt * Integer.BYTES);
    }

    private void fill(Buffer buffer, int[] vertices, int quads, int usage) {
        GL33C.glBindVertexArray(buffer.layout);
        if (quads > indexedQuads) {
            index(quads + quads / 2);
        }
        int ints = quads * Vertices.QUAD_INTS;
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, buffer.storage);
        GL33C.glBufferData(GL33C.GL_ARRAY_BUFFER, (long) ints * Integer.BYTES, usage);
        for (int sent = 0; sent < ints; sent += STAGING_INTS) {
            staging.clear().put(vertices, sent, Math.min(STAGING_INTS, ints - sent));
            GL33C.glBufferSubData(GL33C.GL_ARRAY_BUFFER, (long) sent * Integer.BYTES, staging.flip());
        }
        staging.clear();
    }

    private void index(int quads) {
        IntBuffer corners = MemoryUtil.memAllocInt(quads * QUAD_INDICES);
        for (int corner = 0; corner < 4 * quads; corner += 4) {
            corners.put(corner).put(corner + 1).put(corner + 2);
            corners.put(corner).put(corner + 2).put(corner + 3);
        }
        GL33C.glBufferData(GL33C.GL_ELEMENT_ARRAY_BUFFER, corners.flip(), GL33C.GL_STATIC_DRAW);
        MemoryUtil.memFree(corners);
        indexedQuads = quads;
    }
}
