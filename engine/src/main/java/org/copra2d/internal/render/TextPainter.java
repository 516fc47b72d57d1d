package org.copra2d.internal.render;

import java.util.Map;
import java.util.WeakHashMap;
import org.copra2d.internal.font.PictureFont;
import org.copra2d.internal.font.PlacedGlyphs;
import org.copra2d.internal.font.TextLayout;
import org.copra2d.internal.font.TextPaint;
import org.copra2d.internal.font.TrueTypeFont;
import org.copra2d.internal.font.Typeface;
import org.copra2d.internal.math.Argb;
import org.copra2d.internal.render.AtlasPages.Region;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.platform.GlyphRasterizer.Bitmap;
import org.copra2d.platform.Platform;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Canvas;
import org.jspecify.annotations.Nullable;

/**
 * Turns laid-out text into quads. Text that is only moved is drawn at the size that it has on the screen, and lies on
 * the pixel grid. Turned or scaled text takes the next power of two up, so that an animation needs only a few sizes.
 * A glyph that cannot be seen is never rasterized, so zooming into a long text costs only what fills the screen.
 *
 * <p>The outline and the shadow of translucent text would show through its letters, so such text is first flattened into
 * one picture. That is kept while only the opacity and the place change, on pages of its own that crowd out no glyph.
 */
final class TextPainter {
    /** Larger text is stretched from this many pixels to an em. */
    private static final int MAX_PIXELS = 512;

    /** From this size on, a whole pixel is too small an error in spacing to see. */
    private static final int MAX_PHASED_PIXELS = 48;

    /** The ems by which a glyph may stick out of the bounds that its font states. */
    private static final float SLACK = 0.5f;

    private static final int MAX_FLAT_PAGES = 4;
    private static final int OPAQUE = 0xFF000000;
    private static final int RGB = 0xFFFFFF;

    /** A flattened text and what it was made for. It has no picture if that would be too large. */
    private record Flattened(
            int version,
            TextPaint paint,
            int tint,
            int quarters,
            boolean onGrid,
            @Nullable Region picture) {}

    private final GlyphAtlas atlas;
    private final AtlasPages flatPages;
    private final Map<PlacedGlyphs, Flattened> flattened = new WeakHashMap<>();
    private final PixelGrid grid;
    private final QuadWriter out;

    // How the text that is being drawn is rasterized. A unit is the points to one pixel of a glyph.
    private boolean onGrid;
    private int quarters;
    private int phases;
    private float unitX;
    private float unitY;
    private float nudgeX;
    private float nudgeY;

    TextPainter(Platform platform, PixelGrid grid, QuadWriter out) {
        this.grid = grid;
        this.out = out;
        atlas = new GlyphAtlas(out.textures, platform.decoders());
        flatPages = new AtlasPages(out.textures, MAX_FLAT_PAGES);
    }

    /** Frees what is no longer needed. Only for between frames. */
    void tidy() {
        atlas.tidy();
        if (flatPages.isOverBudget()) {
            flatPages.empty();
            flattened.clear();
        }
    }

    void empty() {
        atlas.empty();
        flatPages.empty();
        flattened.clear();
    }

    void draw(PlacedGlyphs text, TextPaint paint, Canvas canvas) {
        int tint = out.tint;
        chooseSize(text.style().size());
        Region picture = checkFonts(text) && needsFlattening(text, paint) ? flatten(text, paint, canvas) : null;
        if (picture == null) {
            drawLayers(text, paint, tint, canvas, null);
        } else {
            out.tint = tint | RGB;
            picture.draw(nudgeX, nudgeY, unitX, unitY, out);
        }
        out.tint = Argb.multiply(paint.color().toArgb(), tint);
        for (int i = 0; i < text.count(); i++) {
            if (text.number(i) == Typeface.MISSING) {
                drawBox(text.x(i), text.y(i), text.style().size(), 1 / grid.scaleY, canvas);
            }
        }
        out.tint = tint;
    }

    private void chooseSize(float size) {
        float pixels = size * grid.density;
        onGrid = grid.aligned && pixels <= MAX_PIXELS;
        quarters = Math.round(4 * Math.max(1, Math.min(MAX_PIXELS, onGrid ? pixels : pixels * zoomStep())));
        phases = onGrid && pixels < MAX_PHASED_PIXELS ? GlyphAtlas.PHASES : 1;
        unitX = onGrid ? 1 / grid.scaleX : 4 * size / quarters;
        unitY = onGrid ? 1 / grid.scaleY : unitX;
        // The origin is rounded on its own, so that a moving label keeps its glyphs and their spacing.
        nudgeX = onGrid ? ((float) Math.floor(grid.originX + 0.5) - grid.originX) * unitX : 0;
        nudgeY = onGrid ? ((float) Math.floor(grid.originY + 0.5) - grid.originY) * unitY : 0;
    }

    /** The margin keeps a turning node, whose zoom wobbles round 1, at one size. */
    private float zoomStep() {
        float zoom = Math.max(grid.scaleX, grid.scaleY) / grid.density;
        return Math.scalb(1f, Math.getExponent(zoom * 0.99f) + 1);
    }

    /** Throws for a released font, and tells whether all the glyphs are rasterized here. */
    private static boolean checkFonts(PlacedGlyphs text) {
        boolean rasterized = true;
        for (int i = 0; i < text.count(); i++) {
            Typeface face = text.face(i);
            if (face.isClosed()) {
                throw new IllegalStateException(face + " is drawn after it was released");
            }
            rasterized &= face instanceof TrueTypeFont;
        }
        return rasterized;
    }

    private boolean needsFlattening(PlacedGlyphs text, TextPaint paint) {
        boolean faded = out.tint >>> 24 < 255;
        boolean showsThrough = paint.outlineWidth() > 0
                ? faded || paint.color().alpha() < 255 || paint.outlineColor().alpha() < 255
                : faded && paint.shadowColor() != null;
        if (!showsThrough || out.blend != BlendMode.NORMAL) {
            return false;
        }
        // The glyphs may stick out of the text's box.
        float left = Float.MAX_VALUE;
        float right = -Float.MAX_VALUE;
        float bottom = Float.MAX_VALUE;
        float top = -Float.MAX_VALUE;
        for (int i = 0; i < text.count(); i++) {
            left = Math.min(left, text.x(i));
            right = Math.max(right, text.x(i) + text.advance(i));
            bottom = Math.min(bottom, text.y(i));
            top = Math.max(top, text.y(i));
        }
        float margin = text.style().size() + paint.outlineWidth();
        return FlatText.fits((right - left) / unitX, (top - bottom) / unitY)
                && out.mayShow(left - margin, bottom - margin, right - left + 2 * margin, top - bottom + 2 * margin, 0);
    }

    private @Nullable Region flatten(PlacedGlyphs text, TextPaint paint, Canvas canvas) {
        int tint = out.tint | OPAQUE;
        Flattened known = flattened.get(text);
        if (known == null
                || known.version != text.version()
                || known.tint != tint
                || known.quarters != quarters
                || known.onGrid != onGrid
                || !known.paint.equals(paint)) {
            // If a glyph is damaged, the next frame draws the others one by one.
            flattened.put(text, new Flattened(text.version(), paint, tint, quarters, onGrid, null));
            FlatText flat = new FlatText(paint.outlineWidth() > 0);
            drawLayers(text, paint, tint, canvas, flat);
            Bitmap picture = flat.toBitmap();
            known = new Flattened(
                    text.version(), paint, tint, quarters, onGrid, picture == null ? null : flatPages.pack(picture));
            flattened.put(text, known);
        }
        return known.picture;
    }

    /** Draws the shadow, the outline and the letters into {@code flat}, or into the frame if that is null. */
    private void drawLayers(PlacedGlyphs text, TextPaint paint, int tint, Canvas canvas, @Nullable FlatText flat) {
        float outline = Math.min(paint.outlineWidth(), text.style().size());
        Color shadow = paint.shadowColor();
        if (shadow != null) {
            int color = Argb.multiply(shadow.toArgb(), tint | RGB);
            drawGlyphs(text, paint.shadowOffset(), outline, color, color, canvas, flat);
        }
        if (outline > 0) {
            // All outlines go first, so that none covers the letter before it.
            int color = Argb.multiply(paint.outlineColor().toArgb(), tint | RGB);
            drawGlyphs(text, Vec2.ZERO, outline, color, color, null, flat);
        }
        int color = Argb.multiply(paint.color().toArgb(), tint);
        drawGlyphs(text, Vec2.ZERO, 0, color, color | RGB, canvas, flat);
    }

    /**
     * Draws one layer.
     *
     * @param emojiTint stands in for {@code tint} on a glyph that has colours of its own
     * @param canvas for the glyphs of bitmap fonts, or null to leave them out
     */
    private void drawGlyphs(
            PlacedGlyphs text,
            Vec2 offset,
            float outline,
            int tint,
            int emojiTint,
            @Nullable Canvas canvas,
            @Nullable FlatText flat) {
        float size = text.style().size();
        int spread = (int) Math.ceil(outline / size * quarters * GlyphAtlas.SPREAD_STEPS / 4 - 1e-3);
        for (int i = 0; i < text.count(); i++) {
            if (text.number(i) == Typeface.MISSING) {
                continue;
            }
            Typeface face = text.face(i);
            float x = text.x(i) + offset.x();
            float y = text.y(i) + offset.y();
            int steps = face instanceof PictureFont ? 1 : flat != null && !onGrid ? GlyphAtlas.PHASES : phases;
            int pen = Math.round(x / unitX * steps);
            int column = Math.floorDiv(pen, steps);
            int row = Math.round(y / unitY);
            int phase = Math.floorMod(pen, steps);
            if (onGrid) {
                x = column * unitX + nudgeX;
                y = row * unitY + nudgeY;
            }
            if (face instanceof TrueTypeFont font) {
                if (flat != null) {
                    Bitmap glyph = atlas.bitmapOf(font, text.number(i), quarters, phase, spread);
                    if (glyph != null) {
                        flat.add(glyph, column, row, glyph.colored() ? emojiTint : tint);
                    }
                    continue;
                }
                out.tint = tint;
                Region glyph = mayShow(font.bounds(), x, y, size, outline)
                        ? atlas.find(font, text.number(i), quarters, phase, spread)
                        : null;
                if (glyph != null) {
                    out.tint = glyph.colored() ? emojiTint : tint;
                    glyph.draw(x, y, unitX, unitY, out);
                }
            } else if (face instanceof PictureFont pictures && canvas != null) {
                out.tint = tint;
                pictures.draw(canvas, text.number(i), x, y, size);
            }
        }
    }

    private boolean mayShow(Rect ems, float x, float y, float size, float outline) {
        float margin = SLACK * size + outline;
        return out.mayShow(
                x + ems.x() * size - margin,
                y + ems.y() * size - margin,
                ems.width() * size + 2 * margin,
                ems.height() * size + 2 * margin,
                1);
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
}
