package org.copra2d.render;

import org.copra2d.math.Color;
import org.copra2d.math.Rect;

/**
 * What a node draws on, in its own coordinates and tinted by its colour and opacity. Later calls cover earlier ones.
 * A canvas is valid only during the {@code draw} call that it is given to. Only the engine implements it.
 */
public interface Canvas {
    /** Sets the blend mode of what this node draws next. Each node starts with its own. */
    void setBlendMode(BlendMode mode);

    /** Multiplies the colour and opacity of what this node draws next by {@code 0xAARRGGBB}. */
    void tint(int argb);

    /**
     * Stretches a texture over the rectangle whose lower left corner is (x, y). A negative width or height mirrors it.
     *
     * @throws IllegalStateException if the texture was released in an earlier frame or belongs to another Director
     */
    void drawTexture(Texture texture, float x, float y, float width, float height);

    /**
     * Does the same with a part of a texture. No pixel outside the part is ever read.
     *
     * @param source the part, in pixels from the texture's top left corner
     */
    void drawTexture(Texture texture, Rect source, float x, float y, float width, float height);

    /** Does the same with a frame, upright and with the margin that was trimmed from it. */
    void drawFrame(SpriteFrame frame, float x, float y, float width, float height);

    /**
     * Draws a rectangle out of what {@link #drawFrame} would draw, as a bar that fills does. Its edges are shares of the
     * untrimmed frame, 0 to 1 from the lower left corner.
     */
    void drawFramePart(
            SpriteFrame frame,
            float x,
            float y,
            float width,
            float height,
            float left,
            float bottom,
            float right,
            float top);

    /**
     * Draws a triangle out of what {@link #drawFrame} would draw, as a dial that fills does. Its corners are shares of
     * the untrimmed frame, 0 to 1 from the lower left corner, and may lie outside it.
     */
    void drawFrameTriangle(
            SpriteFrame frame,
            float x,
            float y,
            float width,
            float height,
            float u1,
            float v1,
            float u2,
            float v2,
            float u3,
            float v3);

    /** Fills the rectangle whose lower left corner is (x, y). */
    void fillRect(float x, float y, float width, float height, Color color);

    /** Fills a triangle, whichever way round its corners go. */
    void fillTriangle(float x1, float y1, float x2, float y2, float x3, float y3, Color color);
}
