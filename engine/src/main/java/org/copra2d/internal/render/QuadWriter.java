package org.copra2d.internal.render;

import org.copra2d.internal.math.Argb;
import org.copra2d.math.Affine;
import org.copra2d.math.Rect;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Quads;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Texture;

/**
 * Moves each quad of the node that is drawing into the world, drops it if it cannot be seen, tints it and queues it. A
 * caller sets the four corners and then adds the quad, which costs constant time and allocates nothing.
 */
final class QuadWriter {
    // Where the parts of a quad that follow its corners are.
    static final int COLOR = 8;
    static final int BOUNDS = 9;
    static final int FORM = 11;

    /** A bound that lies beyond every texture. */
    private static final int FAR = 0xFFFF;

    final DeviceTextures textures;

    private final Graphics graphics;
    private final CommandQueue queue;

    // What can be seen of the current layer.
    float minX;
    float minY;
    float maxX;
    float maxY;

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
        textures = new DeviceTextures(graphics);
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

    BlendMode blendMode() {
        return blend;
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

    void countCulled(int count) {
        culled += count;
    }

    int tint() {
        return tint;
    }

    void setTint(int argb) {
        tint = argb;
    }

    int numberOf(Texture texture) {
        if (texture instanceof DeviceTexture own) {
            return own.numberOn(graphics, textures);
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
            int at = write(texture, tint, topLeft, bottomRight, Quads.MAPPED, 8);
            int[] details = queue.details();
            for (int corner = 0; corner < 4; corner++) {
                details[at + 2 * corner] = Float.floatToRawIntBits(us[corner]);
                details[at + 2 * corner + 1] = Float.floatToRawIntBits(vs[corner]);
            }
        }
    }

    /** Queues the corners that were set, on the corners of the bounds in a form that needs no details. */
    void addPlain(int texture, int topLeft, int bottomRight, int form) {
        if (inSight()) {
            write(texture, tint, topLeft, bottomRight, form, 0);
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
            int at = write(Graphics.NO_TEXTURE, tint, 0, 0, Quads.SHADED, 4);
            int[] details = queue.details();
            details[at] = Argb.multiply(argb0, tint);
            details[at + 1] = Argb.multiply(argb1, tint);
            details[at + 2] = Argb.multiply(argb2, tint);
            details[at + 3] = Argb.multiply(argb3, tint);
        }
    }

    void fill(int argb) {
        if (inSight()) {
            write(Graphics.NO_TEXTURE, Argb.multiply(argb, tint), 0, 0, Quads.UPRIGHT, 0);
        }
    }

    void setRect(float x, float y, float width, float height) {
        setCorner(0, x, y);
        setCorner(1, x + width, y);
        setCorner(2, x + width, y + height);
        setCorner(3, x, y + height);
    }

    /** Sets the corners in the world's points, wherever the node is. */
    void setWorldBox(float left, float bottom, float right, float top) {
        for (int corner = 0; corner < 4; corner++) {
            xs[corner] = corner == 0 || corner == 3 ? left : right;
            ys[corner] = corner < 2 ? bottom : top;
        }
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
        // Drivers differ on what they make of a coordinate that is not finite.
        if (reaches(xs[0], xs[1], xs[2], xs[3], minX, maxX)
                && reaches(ys[0], ys[1], ys[2], ys[3], minY, maxY)
                && Float.isFinite(xs[0] + xs[1] + xs[2] + xs[3] + (ys[0] + ys[1] + ys[2] + ys[3]))) {
            return true;
        }
        culled++;
        return false;
    }

    /** Tells whether four corners overlap a range along one axis. */
    static boolean reaches(float at0, float at1, float at2, float at3, float min, float max) {
        return (at0 > min || at1 > min || at2 > min || at3 > min) && (at0 < max || at1 < max || at2 < max || at3 < max);
    }

    static void writeCorners(
            int[] quads, int at, float x0, float y0, float x1, float y1, float x2, float y2, float x3, float y3) {
        quads[at] = Float.floatToRawIntBits(x0);
        quads[at + 1] = Float.floatToRawIntBits(y0);
        quads[at + 2] = Float.floatToRawIntBits(x1);
        quads[at + 3] = Float.floatToRawIntBits(y1);
        quads[at + 4] = Float.floatToRawIntBits(x2);
        quads[at + 5] = Float.floatToRawIntBits(y2);
        quads[at + 6] = Float.floatToRawIntBits(x3);
        quads[at + 7] = Float.floatToRawIntBits(y3);
    }

    /** Returns the offset among the queue's details at which the caller must write so many ints. */
    private int write(int texture, int argb, int topLeft, int bottomRight, int form, int detailInts) {
        int at = queue.addQuads(1, globalZ, texture, blend);
        int details = queue.addDetails(detailInts);
        int[] quads = queue.quads();
        writeCorners(quads, at, xs[0], ys[0], xs[1], ys[1], xs[2], ys[2], xs[3], ys[3]);
        quads[at + COLOR] = argb;
        quads[at + BOUNDS] = topLeft;
        quads[at + BOUNDS + 1] = bottomRight;
        quads[at + FORM] = details | form;
        return details;
    }

    /** Drops the quads that lie outside either rectangle from now on. */
    void cullOutside(Rect visible, Rect clip) {
        minX = Math.max(visible.x(), clip.x());
        minY = Math.max(visible.y(), clip.y());
        maxX = Math.min(visible.maxX(), clip.maxX());
        maxY = Math.min(visible.maxY(), clip.maxY());
    }
}
