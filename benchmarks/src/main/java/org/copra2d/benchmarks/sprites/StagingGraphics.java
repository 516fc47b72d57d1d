package org.copra2d.benchmarks.sprites;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.platform.Graphics;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Image;
import org.copra2d.render.TextureFilter;

/** Does what the desktop back end does before it calls OpenGL: it copies the frame's quads into native memory. */
final class StagingGraphics implements Graphics {
    final Tally tally = new Tally();
    private IntBuffer staging = IntBuffer.allocate(0);

    /** Returns the x and y of each corner of the last frame. */
    float[] corners() {
        int vertexInts = QUAD_INTS / 4;
        float[] corners = new float[2 * staging.limit() / vertexInts];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = Float.intBitsToFloat(staging.get(i / 2 * vertexInts + i % 2));
        }
        return corners;
    }

    @Override
    public void setQuads(int[] quads, int count, Rect visible) {
        int ints = count * QUAD_INTS;
        if (ints > staging.capacity()) {
            staging = ByteBuffer.allocateDirect(ints * Integer.BYTES)
                    .order(ByteOrder.nativeOrder())
                    .asIntBuffer();
        }
        staging.clear().put(quads, 0, ints).flip();
    }

    @Override
    public void drawQuads(int first, int count, int texture, BlendMode blend) {
        tally.drawCall(count);
    }

    @Override
    public int frameWidth() {
        return Swarm.WIDTH;
    }

    @Override
    public int frameHeight() {
        return Swarm.HEIGHT;
    }

    @Override
    public int createTexture(Image image) {
        return NO_TEXTURE + 1;
    }

    @Override
    public void writeTexture(int texture, int x, int y, Image image) {}

    @Override
    public void setFilter(int texture, TextureFilter filter) {}

    @Override
    public void deleteTexture(int texture) {}

    @Override
    public void clear(Color color) {}

    @Override
    public void beginLayer(int opacity, Rect clip) {}

    @Override
    public void endLayer() {}

    @Override
    public void endFrame() {}

    @Override
    public Image readPixels() {
        throw new UnsupportedOperationException("the benchmarks draw no pixels");
    }
}
