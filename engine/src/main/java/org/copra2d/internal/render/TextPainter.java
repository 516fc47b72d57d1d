package org.copra2d.internal.render;

import org.copra2d.internal.font.PictureFont;
import org.copra2d.internal.font.TextLayout;
import org.copra2d.internal.font.TextStyle;
import org.copra2d.internal.font.TrueTypeFont;
import org.copra2d.internal.font.Typeface;
import org.copra2d.internal.render.GlyphAtlas.Glyph;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.render.Canvas;

/**
 * Turns laid-out text into quads. Text that is only moved is drawn at the size that it has on the screen, and lies on
 * the pixel grid. Turned or scaled text takes the next power of two up, so that an animation needs only a few sizes.
 * A glyph that cannot be seen is never rasterized, so zooming into a long text costs only what fills the screen.
 */
final class TextPainter {
    /** Larger text is stretched from this many pixels to an em. */
    private static final int MAX_PIXELS = 512;

    /** From this size on, a whole pixel is too small an error in spacing to see. */
    private static final int MAX_PHASED_PIXELS = 48;

    /** The ems by which a glyph may stick out of the bounds that its font states. */
    private static final float SLACK = 0.5f;

    private TextPainter() {}

    static void draw(TextLayout text, GlyphAtlas atlas, PixelGrid grid, QuadWriter out, Canvas canvas) {
        TextStyle style = text.style();
        if (style.outlineWidth() > 0) {
            // All outlines go first, so that none covers the letter before it.
            int tint = out.tint();
            out.recolor(style.outlineArgb());
            drawGlyphs(text, style.outlineWidth(), atlas, grid, out, canvas);
            out.setTint(tint);
        }
        drawGlyphs(text, 0, atlas, grid, out, canvas);
        for (int i = 0; i < text.count(); i++) {
            if (text.glyph(i) == Typeface.MISSING) {
                drawBox(text.x(i), text.y(i), style.size(), 1 / grid.scaleY, canvas);
            }
        }
    }

    private static void drawGlyphs(
            TextLayout text, float outline, GlyphAtlas atlas, PixelGrid grid, QuadWriter out, Canvas canvas) {
        float size = text.style().size();
        float pixels = size * grid.density;
        boolean onGrid = grid.aligned && pixels <= MAX_PIXELS;
        int quarters = quarters(onGrid ? pixels : pixels * zoomStep(grid));
        int phases = onGrid && pixels < MAX_PHASED_PIXELS ? GlyphAtlas.PHASES : 1;
        float unitX = onGrid ? 1 / grid.scaleX : 4 * size / quarters;
        float unitY = onGrid ? 1 / grid.scaleY : unitX;
        int spread = (int) Math.ceil(outline / size * quarters * GlyphAtlas.SPREAD_STEPS / 4 - 1e-3);
        // The origin is rounded on its own, so that a moving label keeps its glyphs and their spacing.
        float nudgeX = (float) Math.floor(grid.originX + 0.5) - grid.originX;
        float nudgeY = (float) Math.floor(grid.originY + 0.5) - grid.originY;
        for (int i = 0; i < text.count(); i++) {
            Typeface face = text.face(i);
            if (face.isClosed()) {
                throw new IllegalStateException(face + " is drawn after it was released");
            }
            if (text.glyph(i) == Typeface.MISSING) {
                continue;
            }
            float x = text.x(i);
            float y = text.y(i);
            int phase = 0;
            if (onGrid) {
                int steps = face instanceof TrueTypeFont ? phases : 1;
                int pen = Math.round(x * grid.scaleX * steps);
                phase = Math.floorMod(pen, steps);
                x = (Math.floorDiv(pen, steps) + nudgeX) * unitX;
                y = (Math.round(y * grid.scaleY) + nudgeY) * unitY;
            }
            if (face instanceof PictureFont pictures && outline == 0) {
                pictures.draw(canvas, text.glyph(i), x, y, size);
            } else if (face instanceof TrueTypeFont font && mayShow(font.bounds(), x, y, size, outline, out)) {
                Glyph glyph = atlas.find(font, text.glyph(i), quarters, phase, spread);
                if (glyph != null) {
                    drawGlyph(glyph, x, y, unitX, unitY, out);
                }
            }
        }
    }

    /** The margin keeps a turning node, whose zoom wobbles round 1, at one size. */
    private static float zoomStep(PixelGrid grid) {
        float zoom = Math.max(grid.scaleX, grid.scaleY) / grid.density;
        return Math.scalb(1f, Math.getExponent(zoom * 0.99f) + 1);
    }

    private static boolean mayShow(Rect ems, float x, float y, float size, float outline, QuadWriter out) {
        float margin = SLACK * size + outline;
        out.setRect(
                x + ems.x() * size - margin,
                y + ems.y() * size - margin,
                ems.width() * size + 2 * margin,
                ems.height() * size + 2 * margin);
        return out.inSight();
    }

    private static void drawBox(float pen, float baseline, float em, float pixel, Canvas canvas) {
        float line = Math.max(pixel, em / 16);
        float left = pen + em / 16;
        float width = (TextLayout.MISSING_WIDTH - 0.125f) * em;
        float height = 0.7f * em;
        canvas.fillRect(left, baseline, line, height, Color.WHITE);
        canvas.fillRect(left + width - line, baseline, line, height, Color.WHITE);
        canvas.fillRect(left + line, baseline, width - 2 * line, line, Color.WHITE);
        canvas.fillRect(left + line, baseline + height - line, width - 2 * line, line, Color.WHITE);
    }

    private static int quarters(float pixels) {
        return Math.round(4 * Math.max(1, Math.min(MAX_PIXELS, pixels)));
    }

    private static void drawGlyph(Glyph glyph, float x, float y, float unitX, float unitY, QuadWriter out) {
        float page = glyph.pageSize();
        out.setRect(
                x + glyph.left() * unitX, y + glyph.bottom() * unitY, glyph.width() * unitX, glyph.height() * unitY);
        out.addTextured(
                glyph.texture(),
                glyph.x() / page,
                glyph.y() / page,
                (glyph.x() + glyph.width()) / page,
                (glyph.y() + glyph.height()) / page);
    }
}
