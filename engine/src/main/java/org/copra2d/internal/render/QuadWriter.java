package org.copra2d.internal.render;

import org.copra2d.internal.math.Argb;
import org.copra2d.math.Affine;
import org.copra2d.math.Rect;
import org.copra2d.platform.Graphics;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Texture;

/**
 * Moves each quad of the node that is drawing into the world, drops it if it cannot be seen, tints it and queues it. A
 * caller sets the four corners and then adds the quad, which costs constant time and allocates nothing.
 */
final class QuadWriter {
    /** A bound that lies beyond every texture. */
    private static final int FAR = 0xFFFF;

    private final Graphics graphics;
    private final CommandQueue queue;

    // What can be seen of the current layer.
    private float minX;
    private float minY;
    private float maxX;
    private float maxY;

    // The node that is drawing.
    final Affine toWorld = new Affine();
    private int tint = 0xFFFFFFFF;
    private float globalZ;
    private BlendMode blend = BlendMode.NORMAL;

    // The corners of the quad that is being drawn, in the world and on its texture.
    private final float[] xs = new float[4];
    private final float[] ys = new float[4];
    private final float[] us = new float[4];
    private final float[] vs = new float[4];

    private int culled;

    QuadWriter(Graphics graphics, CommandQueue queue) {
        this.graphics = graphics;
        this.queue = queue;
    }

    void place(Affine toWorld, int argb, float globalZ) {
        this.toWorld.set(toWorld);
        this.tint = argb;
        this.globalZ = globalZ;
        this.blend = BlendMode.NORMAL;
    }

    void setBlendMode(BlendMode mode) {
        blend = mode;
    }

    /** Replaces the tint's colour, and keeps its opacity as a factor. */
    void recolor(int argb) {
        tint = Argb.multiply(argb, tint | 0xFFFFFF);
    }

    /** Returns the number of quads that were culled since this was last asked. */
    int takeCulled() {
        int count = culled;
        culled = 0;
        return count;
    }

    int tint() {
        return tint;
    }

    void setTint(int argb) {
        tint = argb;
    }

    int numberOf(Texture texture) {
        if (texture instanceof DeviceTexture own) {
            return own.numberOn(graphics);
        }
        throw new IllegalArgumentException("texture must come from the Director's assets, but is " + texture);
    }

    /** Queues the corners that were set, with a part of a texture whose edges are given from 0 to 1. */
    void addTextured(int texture, float left, float top, float right, float bottom) {
        setTexels(left, top, right, bottom);
        addBounded(texture, 0, 0, FAR, FAR);
    }

    /** Queues the corners and texels that were set, to read only the pixels between two opposite corners. */
    void addBounded(int texture, float x1, float y1, float x2, float y2) {
        if (inSight()) {
            int topLeft = lowBound(y1, y2) << 16 | lowBound(x1, x2);
            int bottomRight = highBound(y1, y2) << 16 | highBound(x1, x2);
            int at = queue.addQuad(globalZ, texture, blend);
            for (int corner = 0; corner < 4; corner++) {
                write(at, corner, tint, topLeft, bottomRight);
            }
        }
    }

    private static int lowBound(float edge, float other) {
        return Math.max(0, Math.min(FAR - 1, (int) Math.min(edge, other)));
    }

    private static int highBound(float edge, float other) {
        return Math.max(lowBound(edge, other) + 1, Math.min(FAR, (int) Math.ceil(Math.max(edge, other))));
    }

    /** Queues the corners that were set, each with its own colour. */
    void addShaded(int argb0, int argb1, int argb2, int argb3) {
        if (inSight()) {
            int at = queue.addQuad(globalZ, Graphics.NO_TEXTURE, blend);
            write(at, 0, Argb.multiply(argb0, tint), 0, 0);
            write(at, 1, Argb.multiply(argb1, tint), 0, 0);
            write(at, 2, Argb.multiply(argb2, tint), 0, 0);
            write(at, 3, Argb.multiply(argb3, tint), 0, 0);
        }
    }

    void fill(int argb) {
        addShaded(argb, argb, argb, argb);
    }

    void setRect(float x, float y, float width, float height) {
        setCorner(0, x, y);
        setCorner(1, x + width, y);
        setCorner(2, x + width, y + height);
        setCorner(3, x, y + height);
    }

    void setTexels(float left, float top, float right, float bottom) {
        setTexel(0, left, bottom);
        setTexel(1, right, bottom);
        setTexel(2, right, top);
        setTexel(3, left, top);
    }

    void setTexel(int corner, float u, float v) {
        us[corner] = u;
        vs[corner] = v;
    }

    void setCorner(int corner, float x, float y) {
        xs[corner] = toWorld.mapX(x, y);
        ys[corner] = toWorld.mapY(x, y);
    }

    /** Counts the quad as culled if it is not. A transparent one is neither drawn nor counted. */
    boolean inSight() {
        if (tint >>> 24 == 0) {
            return false;
        }
        if (reaches(xs, minX, maxX) && reaches(ys, minY, maxY)) {
            return true;
        }
        culled++;
        return false;
    }

    /** Also false if a coordinate is not finite, since drivers differ on what they make of that. */
    private static boolean reaches(float[] at, float min, float max) {
        return (at[0] > min || at[1] > min || at[2] > min || at[3] > min)
                && (at[0] < max || at[1] < max || at[2] < max || at[3] < max)
                && Float.isFinite(at[0] + at[1] + at[2] + at[3]);
    }

    private void write(int quad, int corner, int argb, int topLeft, int bottomRight) {
        int[] out = queue.quads();
        int at = quad + corner * (Graphics.QUAD_INTS / 4);
        out[at] = Float.floatToRawIntBits(xs[corner]);
        out[at + 1] = Float.floatToRawIntBits(ys[corner]);
        out[at + 2] = Float.floatToRawIntBits(us[corner]);
        out[at + 3] = Float.floatToRawIntBits(vs[corner]);
        out[at + 4] = argb;
        out[at + 5] = topLeft;
        out[at + 6] = bottomRight;
    }

    /** Drops the quads that lie outside either rectangle from now on. */
    void cullOutside(Rect visible, Rect clip) {
        minX = Math.max(visible.x(), clip.x());
        minY = Math.max(visible.y(), clip.y());
        maxX = Math.min(visible.maxX(), clip.maxX());
        maxY = Math.min(visible.maxY(), clip.maxY());
    }
}
