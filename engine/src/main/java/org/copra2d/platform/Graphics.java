package org.copra2d.platform;

import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.render.Image;
import org.copra2d.render.Shader;
import org.copra2d.render.TextureFilter;
import org.copra2d.render.Vertices;

/**
 * A back end's graphics device, which draws triangles with a {@link Material} in a {@link Pass}. The engine has already
 * culled, sorted and batched them. It needs only what OpenGL 3.3 and WebGL 2 share.
 *
 * <p>A frame is {@link #beginFrame}, {@link #stream}, any number of passes and draws, and {@link #endFrame}. Quads may
 * also be streamed and drawn into a texture at any other time. Colours come
 * with straight alpha; the device premultiplies them before it filters or blends. Arrays are valid only during a call.
 */
public interface Graphics {
    /** Stands for a texture that is opaque white all over. */
    int NO_TEXTURE = 0;

    /** Stands for the frame, as a target. */
    int FRAME = 0;

    /** Stands for the shader that multiplies the texture by the tint. */
    int PLAIN_SHADER = 0;

    /** Returns the width in pixels of the frame, which the visible region fills. */
    int frameWidth();

    /** Returns the height in pixels of the frame. */
    int frameHeight();

    /**
     * Makes a texture that is linear and does not repeat, and returns its number, which is not {@link #NO_TEXTURE}.
     *
     * @throws IllegalStateException if the device has no room for it
     */
    int createTexture(Image image);

    /** Does the same, with pixels that are undefined until they are drawn. Any texture can be a pass's target. */
    int createTarget(int width, int height);

    /** Replaces the part of a texture whose top left corner is (x, y). */
    void writeTexture(int texture, int x, int y, Image image);

    /** Copies a texture's pixels to an image of its size. A device that draws no pixels leaves the image as it is. */
    default void readTexture(int texture, Image image) {}

    /** Sets how a texture is read. */
    void setSampling(int texture, TextureFilter filter, boolean repeatingX, boolean repeatingY);

    /** Frees a texture. */
    void deleteTexture(int texture);

    /**
     * Compiles the source of a {@link Shader}, and returns its number, which is not {@link #PLAIN_SHADER}. It lasts as
     * long as the device.
     *
     * @throws IllegalStateException with the compiler's message
     */
    int createShader(String source);

    /** Keeps a copy of some quads, laid out as {@link Vertices} says, and returns its number. */
    int createMesh(int[] vertices, int quads);

    /** Frees a mesh. */
    void deleteMesh(int mesh);

    /** Starts a frame by filling it with a colour, whose alpha is ignored. */
    void beginFrame(Color background);

    /** Takes a copy of the frame's own quads. */
    void stream(int[] vertices, int quads);

    /** Sets where the next draws go. */
    void setPass(Pass pass);

    /** Sets the pixels inside the pass's scissor to {@code 0xAARRGGBB}. */
    void clear(int argb);

    /** Draws some of the streamed quads in one call, each as the triangles (0, 1, 2) and (0, 2, 3). */
    void draw(int first, int count, Material material);

    /** Draws a mesh likewise, mapped by {@code transform} and multiplied by {@code 0xAARRGGBB}. */
    void drawMesh(int mesh, Affine transform, int argb, Material material);

    /** Finishes the frame, so that the next swap shows it. */
    void endFrame();

    /**
     * Returns the last finished frame, opaque and without the bars around it. It can be read until the next one begins.
     *
     * @throws UnsupportedOperationException if the device draws no pixels
     */
    Image readPixels();
}
