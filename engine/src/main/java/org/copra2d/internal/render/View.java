package org.copra2d.internal.render;

import org.copra2d.math.Affine;

/** All that the quads in one parent's {@link SpritePage}s depend on besides the sprites: how they are placed and seen. */
public final class View {
    /** Sizes and scales below this multiply to finite edges, so that no quad needs to be checked for that. */
    static final float MAX_LENGTH = 0x1p48f;

    /** So long that the origin is lost beside it, which leaves a part of the matrix exactly. */
    private static final float STRIDE = 0x1p64f;

    // From the parent's space to the world.
    float a;
    float b;
    float c;
    float d;
    float tx;
    float ty;

    // What can be seen, in the world.
    float minX;
    float minY;
    float maxX;
    float maxY;

    // An upright rectangle around that, in the parent's space. It is not finite if the parent is flat.
    float middleX;
    float middleY;
    float halfWidth;
    float halfHeight;

    /** Room for the sines and cosines of the page that is being placed. */
    final float[] turns = new float[2 * SpritePage.SLOTS];

    /** Goes up with every change. */
    long version;

    private long frame = -1;
    private Object textures = this;
    private int tint;

    /** Tells whether the queue may still read this view's pages, which then must not be written or drawn again. */
    public boolean isQueued(Renderer renderer) {
        return frame == renderer.frameNumber;
    }

    /**
     * Takes up the parent's place and the colour that it passes down, for this frame.
     *
     * @return whether every sprite must be {@linkplain SpritePage#fill filled} in again
     */
    public boolean follow(Renderer renderer, Affine toWorld, int argb) {
        QuadWriter out = renderer.out;
        place(toWorld, out);
        boolean outdated = tint != argb || textures != out.textures.token();
        frame = renderer.frameNumber;
        textures = out.textures.token();
        tint = argb;
        return outdated;
    }

    /** Tells whether pages can be drawn at the parent's scale. */
    public boolean isUsable() {
        return Math.abs(a) + Math.abs(b) + Math.abs(c) + Math.abs(d) < MAX_LENGTH;
    }

    private void place(Affine toWorld, QuadWriter out) {
        float x = toWorld.mapX(0, 0);
        float y = toWorld.mapY(0, 0);
        float newA = (toWorld.mapX(STRIDE, 0) - x) / STRIDE;
        float newB = (toWorld.mapY(STRIDE, 0) - y) / STRIDE;
        float newC = (toWorld.mapX(0, STRIDE) - x) / STRIDE;
        float newD = (toWorld.mapY(0, STRIDE) - y) / STRIDE;
        boolean placedAlike = a == newA && b == newB && c == newC && d == newD && tx == x && ty == y;
        if (placedAlike && minX == out.minX && minY == out.minY && maxX == out.maxX && maxY == out.maxY) {
            return;
        }
        version++;
        a = newA;
        b = newB;
        c = newC;
        d = newD;
        tx = x;
        ty = y;
        minX = out.minX;
        minY = out.minY;
        maxX = out.maxX;
        maxY = out.maxY;
        mapSightBack();
    }

    private void mapSightBack() {
        double determinant = (double) a * d - (double) b * c;
        double across = Math.abs((double) maxX - minX) / 2;
        double up = Math.abs((double) maxY - minY) / 2;
        double x = ((double) minX + maxX) / 2 - tx;
        double y = ((double) minY + maxY) / 2 - ty;
        middleX = (float) ((d * x - c * y) / determinant);
        middleY = (float) ((a * y - b * x) / determinant);
        halfWidth = (float) ((Math.abs(d) * across + Math.abs(c) * up) / Math.abs(determinant));
        halfHeight = (float) ((Math.abs(b) * across + Math.abs(a) * up) / Math.abs(determinant));
    }

    /** Tells whether the rectangle in the parent's space can be used. */
    boolean isBounded() {
        return Float.isFinite(middleX + middleY + halfWidth + halfHeight);
    }
}
