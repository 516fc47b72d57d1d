package org.copra2d.internal.font;

import org.copra2d.render.Canvas;

/** A font whose glyphs are ready-made parts of textures. */
public abstract class PictureFont extends Typeface {
    /** For the kinds of picture font. */
    protected PictureFont() {}

    /** Draws a glyph with the pen at (x, y) and {@code size} points to an em. It allocates nothing. */
    public abstract void draw(Canvas canvas, int glyph, float x, float y, float size);
}
