package org.copra2d.platform;

import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Image;
import org.copra2d.render.TextureFilter;

/**
 * A back end's graphics device, which draws quads that the engine has already sorted and batched. A frame is
 * {@link #clear}, {@link #setQuads}, any number of draws and layers, and {@link #endFrame}. Colours come with straight
 * alpha; the device premultiplies them before it filters or blends.
 */
public interface Graphics {
    /** Stands for a texture that is opaque white all over. */
    int NO_TEXTURE = 0;

    /** Returns the width in pixels of the frame, which the visible region fills. */
    int frameWidth();

    /** Returns the height in pixels of the frame. */
    int frameHeight();

    /**
     * Makes a texture with a linear filter, and returns its number, which is not {@link #NO_TEXTURE}.
     *
     * @throws IllegalStateException if the device has no room for it
     */
    int createTexture(Image image);

    /** Replaces the part of a texture whose top left corner is (x, y). */
    void writeTexture(int texture, int x, int y, Image image);

    /** Sets a texture's filter. */
    void setFilter(int texture, TextureFilter filter);

    /** Frees a texture. */
    void deleteTexture(int texture);

    /** Starts a frame by filling it with a colour, whose alpha is ignored. */
    void clear(Color color);

    /** Takes a copy of the frame's quads, which are valid only during the call, and the world region that it shows. */
    void setQuads(Quads quads, Rect visible);

    /** Draws some of the frame's quads in one call, each as the triangles (0, 1, 2) and (0, 2, 3). */
    void drawQuads(int first, int count, int texture, BlendMode blend);

    /**
     * Starts a picture that covers the world rectangle {@code clip}, at first with the frame's clear colour, and takes
     * the draws until {@link #endLayer}. Layers do not nest.
     *
     * @param opacity 0 to 255: how far the finished picture hides what is below it
     */
    void beginLayer(int opacity, Rect clip);

    /** Lays the picture over the frame. */
    void endLayer();

    /** Finishes the frame, so that the next swap shows it. */
    void endFrame();

    /**
     * Returns the last finished frame, opaque and without the bars around it. It can be read until the next clear.
     *
     * @throws UnsupportedOperationException if the device draws no pixels
     */
    Image readPixels();
}
