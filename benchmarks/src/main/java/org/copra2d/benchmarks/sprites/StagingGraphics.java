package org.copra2d.benchmarks.sprites;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Quads;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Image;
import org.copra2d.render.TextureFilter;
import org.jspecify.annotations.Nullable;

/**
 * Does what the desktop back end does before it calls OpenGL: it copies the frame's quads into native memory, 256 KB at
 * a time.
 */
final class StagingGraphics implements Graphics, Quads.Sink {
    final Tally tally = new Tally();
    private final int width;
    private final int height;
    private final IntBuffer staging =
            ByteBuffer.allocateDirect(256 * 1024).order(ByteOrder.nativeOrder()).asIntBuffer();

    /** Stands in for the driver's buffer while a frame is checked. */
    private @Nullable IntBuffer sent;

    private int quadCount;

    StagingGraphics(int width, int height) {
        this.width = width;
        this.height = height;
    }

    /** Returns the x and y of each corner of a frame of at most so many sprites. */
    float[] cornersOf(Runnable frame, int sprites) {
        IntBuffer quads = IntBuffer.allocate(sprites * Quads.INTS);
        sent = quads;
        frame.run();
        sent = null;
        float[] corners = new float[8 * quadCount];
        for (int i = 0; i < corners.length; i++) {
            corners[i] = Float.intBitsToFloat(quads.get(i / 8 * Quads.INTS + i % 8));
        }
        return corners;
    }

    @Override
    public void setQuads(Quads quads, Rect visible) {
        quadCount = quads.count();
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

    private void send() {
        if (sent != null) {
            sent.put(staging.flip());
        }
        staging.clear();
    }

    @Override
    public void drawQuads(int first, int count, int texture, BlendMode blend) {
        tally.drawCall(count);
    }

    @Override
    public int frameWidth() {
        return width;
    }

    @Override
    public int frameHeight() {
        return height;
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
