package org.copra2d.benchmarks.screen;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Material;
import org.copra2d.platform.Pass;
import org.copra2d.render.Image;
import org.copra2d.render.TextureFilter;
import org.copra2d.render.Vertices;
import org.jspecify.annotations.Nullable;

/**
 * Does what the desktop back end does before it calls OpenGL: it copies the frame's quads into native memory, 256 KB at
 * a time.
 */
final class StagingGraphics implements Graphics {
    final Tally tally = new Tally();
    private final int width;
    private final int height;
    private final IntBuffer staging = nativeInts(64 * 1024);

    /** The copy of each kept mesh by its number, and the numbers that are in use. */
    private final List<IntBuffer> meshes = new ArrayList<>();

    private final BitSet taken = new BitSet();

    // While a frame is checked, these stand in for the driver's buffer and for what it draws.
    private int[] sent = {};
    private @Nullable FloatBuffer corners;

    StagingGraphics(int width, int height) {
        this.width = width;
        this.height = height;
    }

    private static IntBuffer nativeInts(int count) {
        return ByteBuffer.allocateDirect(count * Integer.BYTES)
                .order(ByteOrder.nativeOrder())
                .asIntBuffer();
    }

    /** Returns the x and y of each corner of a frame of at most so many sprites. */
    float[] cornersOf(Runnable frame, int sprites) {
        FloatBuffer found = FloatBuffer.allocate(8 * sprites);
        corners = found;
        frame.run();
        corners = null;
        return Arrays.copyOf(found.array(), found.position());
    }

    @Override
    public void stream(int[] vertices, int quads) {
        int ints = quads * Vertices.QUAD_INTS;
        for (int done = 0; done < ints; done += staging.capacity()) {
            staging.clear().put(vertices, done, Math.min(staging.capacity(), ints - done));
        }
        if (corners != null) {
            sent = Arrays.copyOf(vertices, ints);
        }
    }

    @Override
    public void draw(int first, int count, Material material) {
        tally.drawCall(count);
        for (int vertex = 4 * first; corners != null && vertex < 4 * (first + count); vertex++) {
            corners.put(Vertices.x(sent, vertex * Vertices.INTS)).put(Vertices.y(sent, vertex * Vertices.INTS));
        }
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
    public int createTarget(int columns, int rows) {
        return NO_TEXTURE + 1;
    }

    @Override
    public void setSampling(int texture, TextureFilter filter, boolean repeatingX, boolean repeatingY) {}

    @Override
    public void deleteTexture(int texture) {}

    @Override
    public int createShader(String source) {
        return PLAIN_SHADER + 1;
    }

    @Override
    public int createMesh(int[] vertices, int quads) {
        int number = taken.nextClearBit(0);
        taken.set(number);
        int ints = quads * Vertices.QUAD_INTS;
        if (number == meshes.size()) {
            meshes.add(nativeInts(0));
        }
        if (meshes.get(number).capacity() < ints) {
            meshes.set(number, nativeInts(2 * ints));
        }
        meshes.get(number).clear().put(vertices, 0, ints).flip();
        return number;
    }

    @Override
    public void deleteMesh(int mesh) {
        taken.clear(mesh);
    }

    @Override
    public void drawMesh(int mesh, Affine transform, int argb, Material material) {
        IntBuffer vertices = meshes.get(mesh);
        tally.drawCall(vertices.limit() / Vertices.QUAD_INTS);
        for (int at = 0; corners != null && at < vertices.limit(); at += Vertices.INTS) {
            float x = Float.intBitsToFloat(vertices.get(at));
            float y = Float.intBitsToFloat(vertices.get(at + 1));
            corners.put(transform.mapX(x, y)).put(transform.mapY(x, y));
        }
    }

    @Override
    public void beginFrame(Color background) {}

    @Override
    public void setPass(Pass pass) {}

    @Override
    public void clear(int argb) {}

    @Override
    public void endFrame() {}

    @Override
    public Image readPixels() {
        throw new UnsupportedOperationException("the benchmarks draw no pixels");
    }
}
