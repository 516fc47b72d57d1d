package org.copra2d.desktop.gl;

import java.nio.IntBuffer;
import org.copra2d.platform.Quads;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/**
 * The one buffer that each frame's quads are streamed into, and the indices that cut them into triangles. The vertex
 * shader reads it as a buffer texture, so what a quad's corners share is sent once, without the cost of instancing.
 */
final class QuadBuffer implements Quads.Sink {
    /** The texture unit of the quads. */
    static final int UNIT = 1;

    private static final int QUAD_INDICES = 6;
    private static final int TEXEL_INTS = 4;

    /** 256 KB, so that it is still in the processor's cache when the driver reads it. */
    private static final int STAGING_INTS = 1 << 16;

    private final int layout = GL33C.glGenVertexArrays();
    private final int storage = GL33C.glGenBuffers();
    private final int texture = GL33C.glGenTextures();
    private final int indices = GL33C.glGenBuffers();
    private final long maxInts = (long) TEXEL_INTS * GL33C.glGetInteger(GL33C.GL_MAX_TEXTURE_BUFFER_SIZE);
    private final IntBuffer staging = MemoryUtil.memAllocInt(STAGING_INTS);
    private long sentBytes;
    private int indexedQuads;

    /** Makes the buffers and leaves them bound. */
    QuadBuffer() {
        GL33C.glBindVertexArray(layout);
        GL33C.glBindBuffer(GL33C.GL_ELEMENT_ARRAY_BUFFER, indices);
        GL33C.glBindBuffer(GL33C.GL_TEXTURE_BUFFER, storage);
        renew(Quads.INTS);
    }

    void upload(Quads quads) {
        if (quads.count() == 0) {
            return;
        }
        if (quads.size() > maxInts) {
            throw new IllegalStateException("a frame of " + quads.count() + " quads takes " + quads.size()
                    + " ints, but this graphics driver can read only " + maxInts);
        }
        if (quads.count() > indexedQuads) {
            index(quads.count() + quads.count() / 2);
        }
        renew(quads.size());
        quads.copyTo(this);
        send();
    }

    @Override
    public void put(int[] ints, int offset, int length) {
        for (int done = 0; done < length; ) {
            int piece = Math.min(length - done, staging.remaining());
            staging.put(ints, offset + done, piece);
            done += piece;
            if (!staging.hasRemaining()) {
                send();
            }
        }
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
        GL33C.glDeleteTextures(texture);
        GL33C.glDeleteBuffers(storage);
        GL33C.glDeleteBuffers(indices);
        MemoryUtil.memFree(staging);
    }

    private void send() {
        GL33C.glBufferSubData(GL33C.GL_TEXTURE_BUFFER, sentBytes, staging.flip());
        sentBytes += (long) staging.limit() * Integer.BYTES;
        staging.clear();
    }

    /** New storage each frame lets the driver go on reading the last frame's. */
    private void renew(int ints) {
        GL33C.glBufferData(GL33C.GL_TEXTURE_BUFFER, (long) ints * Integer.BYTES, GL33C.GL_STREAM_DRAW);
        sentBytes = 0;
        // Attached anew, so that no driver goes by the storage or the size that it had before.
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0 + UNIT);
        GL33C.glBindTexture(GL33C.GL_TEXTURE_BUFFER, texture);
        GL33C.glTexBuffer(GL33C.GL_TEXTURE_BUFFER, GL33C.GL_RGBA32UI, storage);
        GL33C.glActiveTexture(GL33C.GL_TEXTURE0);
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
