package org.copra2d.render;

/** How a texture is read where its pixels do not line up with the screen's. */
public enum TextureFilter {
    /** Blends neighbouring pixels, for smooth art. */
    LINEAR,
    /** Takes the nearest pixel, for pixel art. */
    NEAREST,
    /** Is linear, and reads smaller copies where the art is shrunk, so that it does not shimmer. They add a third. */
    MIPMAP
}
