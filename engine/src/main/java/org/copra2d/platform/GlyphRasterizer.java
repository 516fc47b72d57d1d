package org.copra2d.platform;

import java.io.IOException;
import org.copra2d.render.Image;
import org.jspecify.annotations.Nullable;

/** Draws the glyphs of one font. It has no say in where they go, so that sizes are the same on every back end. */
public interface GlyphRasterizer extends AutoCloseable {
    /**
     * A glyph's picture.
     *
     * @param left pixels from the pen rightwards to the picture's left edge
     * @param top pixels from the baseline up to the picture's top edge
     * @param colored whether it has colours of its own, as an emoji does; if not, it is white with its coverage as alpha
     */
    record Bitmap(Image image, int left, int top, boolean colored) {}

    /**
     * Draws a glyph, or returns null if it has no ink.
     *
     * @param glyph its index in the font
     * @param size the pixels to an em
     * @param offset the fraction of a pixel, from 0 up to 1, by which the outline is first moved to the right
     * @param spread the pixels by which the shape is grown on every side, with round corners, or 0; a grown shape is
     *     never coloured
     * @throws IOException with the cause, if its outline is damaged
     */
    @Nullable
    Bitmap rasterize(int glyph, float size, float offset, float spread) throws IOException;

    /** Frees the font. */
    @Override
    void close();
}
