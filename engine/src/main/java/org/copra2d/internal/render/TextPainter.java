package org.copra2d.internal.render;

import org.copra2d.internal.font.TextLayout;
import org.copra2d.internal.render.GlyphAtlas.Glyph;
import org.copra2d.math.Color;

/**
 * Turns laid-out text into quads. Text that is only moved is drawn at the size that it has on the screen, and lies on
 * the pixel grid. Turned or scaled text takes the next power of two up, so that an animation needs only a few sizes.
 */
final class TextPainter {
    /** Larger text is stretched from this many pixels to an em. */
    private static final int MAX_PIXELS = 256;

    /** From this size on, a whole pixel is too small an error in spacing to see. */
    private static final int MAX_PHASED_PIXELS = 48;

    private TextPainter() {}

    static void draw(TextLayout text, GlyphAtlas atlas, PixelGrid grid, Renderer renderer) {
        float pixels = text.size() * grid.density;
        if (grid.aligned && pixels <= MAX_PIXELS) {
            drawOnGrid(text, atlas, grid, renderer, pixels);
        } else {
            drawScaled(text, atlas, grid, renderer, pixels);
        }
        for (int i = 0; i < text.count(); i++) {
            if (text.glyph(i) == TextLayout.MISSING) {
                drawBox(text.x(i), text.y(i), text.size(), 1 / grid.scaleY, renderer);
            }
        }
    }

    private static void drawScaled(TextLayout text, GlyphAtlas atlas, PixelGrid grid, Renderer renderer, float pixels) {
        float zoom = Math.max(grid.scaleX, grid.scaleY) / grid.density;
        // The margin keeps a turning node, whose zoom wobbles round 1, at one size.
        int quarters = quarters(Math.scalb(pixels, Math.getExponent(zoom * 0.99f) + 1));
        float unit = 4 * text.size() / quarters;
        for (int i = 0; i < text.count(); i++) {
            Glyph glyph = atlas.find(text.font(), text.glyph(i), quarters, 0);
            if (glyph != null) {
                drawGlyph(glyph, text.x(i), text.y(i), unit, unit, renderer);
            }
        }
    }

    /** The origin is rounded on its own, so that a moving label keeps its glyphs and their spacing. */
    private static void drawOnGrid(TextLayout text, GlyphAtlas atlas, PixelGrid grid, Renderer renderer, float pixels) {
        int phases = pixels < MAX_PHASED_PIXELS ? GlyphAtlas.PHASES : 1;
        float nudgeX = (float) Math.floor(grid.originX + 0.5) - grid.originX;
        float nudgeY = (float) Math.floor(grid.originY + 0.5) - grid.originY;
        for (int i = 0; i < text.count(); i++) {
            int pen = Math.round(text.x(i) * grid.scaleX * phases);
            Glyph glyph = atlas.find(text.font(), text.glyph(i), quarters(pixels), Math.floorMod(pen, phases));
            if (glyph != null) {
                float x = (Math.floorDiv(pen, phases) + nudgeX) / grid.scaleX;
                float y = (Math.round(text.y(i) * grid.scaleY) + nudgeY) / grid.scaleY;
                drawGlyph(glyph, x, y, 1 / grid.scaleX, 1 / grid.scaleY, renderer);
            }
        }
    }

    private static void drawBox(float pen, float baseline, float em, float pixel, Renderer renderer) {
        float line = Math.max(pixel, em / 16);
        float left = pen + em / 16;
        float width = (TextLayout.MISSING_WIDTH - 0.125f) * em;
        float height = 0.7f * em;
        renderer.fillRect(left, baseline, line, height, Color.WHITE);
        renderer.fillRect(left + width - line, baseline, line, height, Color.WHITE);
        renderer.fillRect(left + line, baseline, width - 2 * line, line, Color.WHITE);
        renderer.fillRect(left + line, baseline + height - line, width - 2 * line, line, Color.WHITE);
    }

    private static int quarters(float pixels) {
        return Math.round(4 * Math.max(1, Math.min(MAX_PIXELS, pixels)));
    }

    private static void drawGlyph(Glyph glyph, float x, float y, float unitX, float unitY, Renderer renderer) {
        float page = glyph.pageSize();
        renderer.setRect(
                x + glyph.left() * unitX, y + glyph.bottom() * unitY, glyph.width() * unitX, glyph.height() * unitY);
        renderer.addTextured(
                glyph.texture(),
                glyph.x() / page,
                glyph.y() / page,
                (glyph.x() + glyph.width()) / page,
                (glyph.y() + glyph.height()) / page);
    }
}
