package org.copra2d.desktop.gl;

import java.nio.IntBuffer;
import org.copra2d.platform.Quads;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryUtil;

/**
 * The one buffer that each frame's quads are streamed into, and the indices that cut them into triangles. The vertex
 * shader reads it as a buffer texture, so what a quad's corners share is sent once, without the cost of instancing.
 *
 * <p>OpenGL 3.3 promises a buffer texture with room for only about 21,000 quads. A frame that is too large for the
 * driver's is sent in {@link Slices} as it is drawn, which is slower.
 */
final class QuadBuffer implements Quads.Sink {
    /** The texture unit of the quads. */
    static final int UNIT = 1;

    private static final int QUAD_INDICES = 6;
    private static final int TEXEL_INTS = 4;

    private static final int PROMISED_TEXELS = 65_536;

    /** 256 KB, so that it is still in the processor's cache when the driver reads it. */
    private static final int STAGING_INTS = 1 << 16;

    private final int layout = GL33C.glGenVertexArrays();
    private final int storage = GL33C.glGenBuffers();
    private final int texture = GL33C.glGenTextures();
    private final int indices = GL33C.glGenBuffers();
    private final int countUniform;
    private final int maxInts;
    private final Slices slices;
    private final IntBuffer staging = MemoryUtil.memAllocInt(STAGING_INTS);
    private boolean sliced;
    private long sentBytes;
    private int indexedQuads;

    /** Makes the buffers and leaves them bound. The shader learns the number of quads in them from {@code countUniform}. */
    QuadBuffer(int countUniform, int maxTexels) {
        this.countUniform = countUniform;
        maxInts = (int) Math.min(Integer.MAX_VALUE, (long) TEXEL_INTS * Math.max(PROMISED_TEXELS, maxTexels));
        slices = new Slices(TEXEL_INTS * PROMISED_TEXELS);
        GL33C.glBindVertexArray(layout);
        GL33C.glBindBuffer(GL33C.GL_ELEMENT_ARRAY_BUFFER, indices);
        GL33C.glBindBuffer(GL33C.GL_TEXTURE_BUFFER, storage);
        renew(Quads.INTS);
    }

    /** Takes a copy of a frame's quads. */
    void take(Quads quads) {
        sliced = quads.size() > maxInts;
        if (sliced) {
            slices.copy(quads);
        } else if (quads.count() > 0) {
            upload(quads);
        }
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
        if (!sliced) {
            drawUploaded(first, count);
            return;
        }
        for (int at = first; at < first + count; at += slices.count()) {
            slices.select(at, first + count);
            upload(slices);
            drawUploaded(0, slices.count());
        }
    }

    void delete() {
        GL33C.glDeleteVertexArrays(layout);
        GL33C.glDeleteTextures(texture);
        GL33C.glDeleteBuffers(storage);
        GL33C.glDeleteBuffers(indices);
        MemoryUtil.memFree(staging);
    }

    private void upload(Quads quads) {
        if (quads.count() > indexedQuads) {
            index(quads.count() + quads.count() / 2);
        }
        GL33C.glUniform1i(countUniform, quads.count());
        renew(quads.size());
        quads.copyTo(this);
        send();
    }

    private static void drawUploaded(int first, int count) {
        GL33C.glDrawElements(
                GL33C.GL_TRIANGLES,
                count * QUAD_INDICES,
                GL33C.GL_UNSIGNED_INT,
                (long) first * QUAD_INDICES * Integer.BYTES);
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
