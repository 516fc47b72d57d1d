package org.copra2d.render;

import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.jspecify.annotations.Nullable;

/**
 * What a node draws on, in its own coordinates and tinted by its colour and opacity. Later calls cover earlier ones.
 * A canvas is valid only during the {@code draw} call that it is given to. Only the engine implements it.
 *
 * <p>Each {@code begin} method holds until its {@link #end}, and they nest. All but {@link #beginTransform} start a
 * <em>pass</em>: what is drawn in one stays together, at the global z of the node that began it.
 */
public interface Canvas {
    /** The most {@code begin} calls that can be waiting for their end. One more throws {@link IllegalStateException}. */
    int MAX_NESTING = 200;

    /** Sets the blend mode of what this node draws next. Each node starts with its own. */
    void setBlendMode(BlendMode mode);

    /** Sets the global z of what this node draws next. Each node starts with its own. */
    void setGlobalZOrder(float z);

    /** Multiplies the colour and opacity of what this node draws next by {@code 0xAARRGGBB}. */
    void tint(int argb);

    /** Returns what colours are multiplied by, as {@code 0xAARRGGBB}. It starts as the node's displayed colour. */
    int getTint();

    /** Replaces that. */
    void setTint(int argb);

    /**
     * Sets the shader of what this node draws next. Each node starts with its own, and null is the ordinary one.
     * That also stands in for one that does not compile, whose error is logged once.
     */
    void setShader(@Nullable Shader shader);

    /**
     * Returns an upright rectangle around what can be seen, in the coordinates that are drawn in, so that something large
     * can leave out the rest. It allocates nothing: the answer holds until the next call.
     */
    VisibleBounds getVisibleBounds();

    /**
     * Returns the number of the frame that is being drawn. A node that is seen in several views draws several times in one
     * frame, and must not change a {@linkplain Mesh#kept() kept} mesh that it has already drawn in it.
     */
    long getFrameNumber();

    /**
     * Says that a retained {@code draw} shows something that changes without notice. It is then called in every frame, as
     * any other is, until the node next invalidates its drawing. {@link #getVisibleBounds} says so too.
     */
    void redrawEveryFrame();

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

    /** Does the same, and multiplies it by {@linkplain #fillGradient colours for the untrimmed frame's corners}. */
    void drawFrame(
            SpriteFrame frame,
            float x,
            float y,
            float width,
            float height,
            int lowerLeft,
            int lowerRight,
            int upperRight,
            int upperLeft);

    /**
     * Draws a frame in a colour of its own, as one of many that are turned and scaled apart, such as particles.
     *
     * @param placement maps the frame, as a square of side 1 with its middle at the origin
     * @param argb what it is multiplied by, as {@code 0xAARRGGBB}
     */
    void drawFrame(SpriteFrame frame, Affine placement, int argb);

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

    /**
     * Does the same with a colour for each corner, as {@code 0xAARRGGBB}. In between, each counts as far as it is opaque, so
     * a colour that fades to any transparent one keeps its hue.
     */
    void fillGradient(
            float x, float y, float width, float height, int lowerLeft, int lowerRight, int upperRight, int upperLeft);

    /** Fills a triangle, whichever way round its corners go. */
    void fillTriangle(float x1, float y1, float x2, float y2, float x3, float y3, Color color);

    /** Draws lines and polygons in order, with smooth edges. Those that are out of sight cost next to nothing. */
    void drawShapes(Shapes shapes);

    /**
     * Draws a mesh's triangles in order.
     *
     * @param texture what they show, or null for their colours alone
     */
    void drawMesh(Mesh mesh, @Nullable Texture texture);

    /**
     * Draws text with the lower left corner of its block at (x, y). The tint's colour multiplies only the letters, and its
     * opacity fades them with their outline and their shadow as one picture.
     *
     * @throws IllegalStateException if its font was released, or the first time that a damaged glyph is drawn
     */
    void drawText(ShapedText text, float x, float y, TextPaint paint);

    /** Has what follows mapped by {@code transform} into the coordinates that are drawn in now. */
    void beginTransform(Affine transform);

    /** Has what follows show only inside the rectangle whose lower left corner is (x, y). */
    void beginClip(float x, float y, float width, float height);

    /** Has what follows show only inside {@code viewport}, which its {@code region} is stretched over, as in a minimap. */
    void beginView(Rect viewport, Rect region);

    /**
     * Has what follows make a mask, which is not shown, until {@link #clipToMask}. No pass can begin in a mask.
     *
     * @param alphaThreshold 0 to 1: a pixel with less alpha is no part of the mask, so with 0 a sprite is a rectangle
     */
    void beginMask(float alphaThreshold);

    /**
     * Finishes the mask. What follows, up to the mask's {@link #end}, shows only inside it or, if inverted, only outside.
     *
     * @throws IllegalStateException unless the last thing begun is a mask
     */
    void clipToMask(boolean inverted);

    /**
     * Has what follows make one picture, which is then drawn with the blend mode and the shader that are set now.
     *
     * @param opacity 0 to 255, of the picture as a whole
     */
    void beginGroup(int opacity);

    /**
     * Has what follows drawn into a texture, and not onto the screen. The texture cannot itself be drawn meanwhile.
     *
     * @param region what fills the texture, in the coordinates that are drawn in now
     * @param background what the texture is filled with first, alpha included, or null to draw over what it has
     */
    void beginTarget(Texture target, Rect region, @Nullable Color background);

    /**
     * Ends the last thing begun, and puts the tint, the blend mode, the shader and the global z back as they were then. What a node
     * leaves open is ended for it.
     *
     * @throws IllegalStateException if this node has nothing open
     */
    void end();
}
