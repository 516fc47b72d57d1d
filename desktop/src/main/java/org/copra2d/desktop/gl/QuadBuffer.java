package org.copra2d.desktop.gl;

import static org.copra2d.platform.Graphics.QUAD_INTS;

import java.nio.IntBuffer;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/** The one vertex buffer that each frame's quads are streamed into, and the indices that cut them into triangles. */
final class QuadBuffer {
    private static final int VERTEX_BYTES = QUAD_INTS / 4 * Integer.BYTES;
    private static final int QUAD_INDICES = 6;

    private final int layout = GL33C.glGenVertexArrays();
    private final int vertices = GL33C.glGenBuffers();
    private final int indices = GL33C.glGenBuffers();
    private IntBuffer staging = MemoryUtil.memAllocInt(QUAD_INTS);
    private int capacity;

    /** Makes the buffers and leaves them bound. */
    QuadBuffer() {
        GL33C.glBindVertexArray(layout);
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, vertices);
        GL33C.glBindBuffer(GL33C.GL_ELEMENT_ARRAY_BUFFER, indices);
        GL33C.glEnableVertexAttribArray(0);
        GL33C.glVertexAttribPointer(0, 4, GL33C.GL_FLOAT, false, VERTEX_BYTES, 0);
        GL33C.glEnableVertexAttribArray(1);
        GL33C.glVertexAttribPointer(1, 4, GL33C.GL_UNSIGNED_BYTE, true, VERTEX_BYTES, 4 * Float.BYTES);
        GL33C.glEnableVertexAttribArray(2);
        GL33C.glVertexAttribPointer(2, 4, GL33C.GL_UNSIGNED_SHORT, false, VERTEX_BYTES, 5 * Float.BYTES);
        upload(new int[QUAD_INTS], 1);
    }

    void upload(int[] quads, int count) {
        if (count == 0) {
            return;
        }
        if (count > capacity) {
            grow(count + count / 2);
        }
        // New storage each frame lets the driver go on reading the last frame's.
        GL33C.glBufferData(
                GL33C.GL_ARRAY_BUFFER,
                staging.clear().put(quads, 0, count * QUAD_INTS).flip(),
                GL33C.GL_STREAM_DRAW);
    }

    void draw(int first, int count) {
        GL33C.glDrawElements(
                GL33C.GL_TRIANGLES,
                count * QUAD_INDICES,
                GL33C.GL_UNSIGNED_INT,
                (long) first * QUAD_INDICES * Integer.BYTES);
    }

    void delete() {
        GL33C.glDeleteVertexArrays(layout);
        GL33C.glDeleteBuffers(vertices);
        GL33C.glDeleteBuffers(indices);
        MemoryUtil.memFree(staging);
    }

    private void grow(int quads) {
        staging = MemoryUtil.memRealloc(staging, quads * QUAD_INTS).clear();
        for (int corner = 0; corner < 4 * quads; corner += 4) {
            staging.put(corner).put(corner + 1).put(corner + 2);
            staging.put(corner).put(corner + 2).put(corner + 3);
        }
        GL33C.glBufferData(GL33C.GL_ELEMENT_ARRAY_BUFFER, staging.flip(), GL33C.GL_STATIC_DRAW);
        capacity = quads;
    }
}
