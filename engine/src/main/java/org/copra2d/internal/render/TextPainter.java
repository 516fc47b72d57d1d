package org.copra2d.internal.render;

import org.copra2d.internal.font.PictureFont;
import org.copra2d.internal.font.TextLayout;
import org.copra2d.internal.font.TextPaint;
import org.copra2d.internal.font.TrueTypeFont;
import org.copra2d.internal.font.Typeface;
import org.copra2d.internal.math.Argb;
import org.copra2d.internal.render.GlyphAtlas.Glyph;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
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

    private static final Vec2 IN_PLACE = new Vec2(0, 0);

    private TextPainter() {}

    static void draw(
            TextLayout text, TextPaint paint, GlyphAtlas atlas, PixelGrid grid, QuadWriter out, Canvas canvas) {
        int tint = out.tint();
        float outline = Math.min(paint.outlineWidth(), text.style().size());
        Color shadow = paint.shadowColor();
        if (shadow != null) {
            out.recolor(shadow.toArgb());
            drawGlyphs(text, paint.shadowOffset(), outline, true, atlas, grid, out, canvas);
            out.setTint(tint);
        }
        if (outline > 0) {
            // All outlines go first, so that none covers the letter before it.
            out.recolor(paint.outlineColor().toArgb());
            drawGlyphs(text, IN_PLACE, outline, false, atlas, grid, out, canvas);
        }
        out.setTint(Argb.multiply(paint.color().toArgb(), tint));
        drawGlyphs(text, IN_PLACE, 0, true, atlas, grid, out, canvas);
        for (int i = 0; i < text.count(); i++) {
            TextLayout.Glyph placed = text.get(i);
            if (placed.number() == Typeface.MISSING) {
                drawBox(placed.x(), placed.y(), text.style().size(), 1 / grid.scaleY, canvas);
            }
        }
        out.setTint(tint);
    }

    private static void drawGlyphs(
            TextLayout text,
            Vec2 offset,
            float outline,
            boolean withPictures,
            GlyphAtlas atlas,
            PixelGrid grid,
            QuadWriter out,
            Canvas canvas) {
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
            TextLayout.Glyph placed = text.get(i);
            Typeface face = placed.face();
            if (face.isClosed()) {
                throw new IllegalStateException(face + " is drawn after it was released");
            }
            if (placed.number() == Typeface.MISSING) {
                continue;
            }
            float x = placed.x() + offset.x();
            float y = placed.y() + offset.y();
            int phase = 0;
            if (onGrid) {
                int steps = face instanceof TrueTypeFont ? phases : 1;
                int pen = Math.round(x * grid.scaleX * steps);
                phase = Math.floorMod(pen, steps);
                x = (Math.floorDiv(pen, steps) + nudgeX) * unitX;
                y = (Math.round(y * grid.scaleY) + nudgeY) * unitY;
            }
            if (face instanceof PictureFont pictures && withPictures) {
                pictures.draw(canvas, placed.number(), x, y, size);
            } else if (face instanceof TrueTypeFont font && mayShow(font.bounds(), x, y, size, outline, out)) {
                Glyph glyph = atlas.find(font, placed.number(), quarters, phase, spread);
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
