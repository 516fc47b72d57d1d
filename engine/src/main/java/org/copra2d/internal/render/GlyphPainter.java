package org.copra2d.internal.render;

import static org.copra2d.render.Vertices.INTS;

import org.copra2d.internal.font.PictureFont;
import org.copra2d.internal.font.PlacedGlyphs;
import org.copra2d.internal.font.TextLayout;
import org.copra2d.internal.font.TrueTypeFont;
import org.copra2d.internal.font.Typeface;
import org.copra2d.internal.math.Argb;
import org.copra2d.internal.render.GlyphAtlas.Strike;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.platform.GlyphRasterizer.Bitmap;
import org.copra2d.render.Canvas;
import org.copra2d.render.Vertices;
import org.jspecify.annotations.Nullable;

/**
 * Turns one layer of a text into quads. Text that is only moved is drawn at the size that it has on the screen, and lies
 * on the pixel grid. Turned or scaled text takes the next power of two up, so that an animation needs only a few sizes. A
 * glyph that cannot be seen is never rasterized, so zooming into a long text costs only what fills the screen.
 */
final class GlyphPainter {
    /** A text is drawn in this order, so that no outline covers the letter before it. */
    enum Layer {
        SHADOW,
        OUTLINE,
        LETTERS
    }

    /** Larger text is stretched from this many pixels to an em. */
    private static final int MAX_PIXELS = 512;

    /** From this size on, a whole pixel is too small an error in spacing to see. */
    private static final int MAX_PHASED_PIXELS = 48;

    /** A phase is this many bits of a pen's place. */
    private static final int PHASE_BITS = Integer.numberOfTrailingZeros(GlyphAtlas.PHASES);

    // How the text that is being drawn is rasterized. A unit is the points to one pixel of a glyph.
    boolean onGrid;
    int quarters;
    float unitX;
    float unitY;
    private int phaseBits;

    /** Where its origin is, in the node's points. */
    private float originX;

    private float originY;

    /** From its pixels to the world. */
    private final Affine toWorld = new Affine();

    private final GlyphAtlas atlas;
    private final QuadWriter out;
    private final Canvas canvas;
    private float pixel;

    GlyphPainter(GlyphAtlas atlas, QuadWriter out, Canvas canvas) {
        this.atlas = atlas;
        this.out = out;
        this.canvas = canvas;
    }

    /** Gets ready for a text whose origin is at (x, y), with {@code size} points to an em. */
    void place(float x, float y, float size, PixelGrid grid) {
        float pixels = size * grid.density;
        onGrid = grid.aligned && pixels <= MAX_PIXELS;
        float rasterized = onGrid ? pixels : pixels * zoomStep(grid);
        quarters = round(4 * (rasterized < 1 ? 1 : rasterized < MAX_PIXELS ? rasterized : MAX_PIXELS));
        phaseBits = onGrid && pixels < MAX_PHASED_PIXELS ? PHASE_BITS : 0;
        pixel = 1 / grid.scaleY;
        unitX = onGrid ? 1 / grid.scaleX : 4 * size / quarters;
        unitY = onGrid ? pixel : unitX;
        // The origin is rounded on its own, so that a moving label keeps its glyphs and their spacing.
        originX = onGrid ? (round(grid.originX + x * grid.scaleX) - grid.originX) * unitX : x;
        originY = onGrid ? (round(grid.originY + y * grid.scaleY) - grid.originY) * unitY : y;
        toWorld.setProduct(out.toWorld, toWorld.set(unitX, 0, 0, unitY, originX, originY));
    }

    /** Queues a layer in a colour, moved by {@code offset} and grown by {@code outline} points. */
    void draw(PlacedGlyphs text, Layer layer, Vec2 offset, float outline, int argb) {
        float stepsX = (1 << phaseBits) / unitX;
        float stepsY = 1 / unitY;
        int phaseMask = (1 << phaseBits) - 1;
        Typeface face = null;
        Strike strike = null;
        out.tint = argb;
        for (int i = 0, count = text.count(); i < count; i++) {
            if (text.face(i) != face) {
                face = checkOpen(text.face(i));
                strike = face instanceof TrueTypeFont font ? strikeOf(font, outline, text.style().size()) : null;
            }
            float column = (text.x(i) + offset.x()) * stepsX;
            float row = (text.y(i) + offset.y()) * stepsY;
            int phase = 0;
            if (onGrid) {
                int pen = strike != null ? round(column) : round(column / (1 << phaseBits)) << phaseBits;
                phase = pen & phaseMask;
                column = pen >> phaseBits;
                row = (float) Math.floor(row + 0.5);
            }
            AtlasPicture glyph = strike == null ? null : strike.find(text.number(i), phase);
            if (glyph == null) {
                glyph = drawOrPack(text, i, layer, outline, strike, column, row, phase);
            }
            if (glyph != null) {
                add(glyph, column, row, tintOf(glyph.colored, layer, argb));
            }
        }
    }

    /** Queues a picture that is on a page, with the pen so many of its pixels from the text's origin. */
    void add(AtlasPicture picture, float column, float row, int argb) {
        float x0 = toWorld.mapX(column + picture.left, row + picture.bottom);
        float y0 = toWorld.mapY(column + picture.left, row + picture.bottom);
        float x1 = x0 + toWorld.a() * picture.width;
        float y1 = y0 + toWorld.b() * picture.width;
        float x3 = x0 + toWorld.c() * picture.height;
        float y3 = y0 + toWorld.d() * picture.height;
        float x2 = x1 + (x3 - x0);
        float y2 = y1 + (y3 - y0);
        if (out.offer(x0, y0, x1, y1, x2, y2, x3, y3)) {
            int at = out.reserve(picture.page, 1);
            int[] to = out.queue.quads.vertices();
            int topLeft = picture.topLeft;
            int bottomRight = picture.bottomRight;
            Vertices.put(to, at, x0, y0, picture.leftU, picture.bottomV, argb, topLeft, bottomRight);
            Vertices.put(to, at + INTS, x1, y1, picture.rightU, picture.bottomV, argb, topLeft, bottomRight);
            Vertices.put(to, at + 2 * INTS, x2, y2, picture.rightU, picture.topV, argb, topLeft, bottomRight);
            Vertices.put(to, at + 3 * INTS, x3, y3, picture.leftU, picture.topV, argb, topLeft, bottomRight);
        }
    }

    /** Draws a glyph that never goes on a page, or returns one after putting it there if it may be seen. */
    private @Nullable AtlasPicture drawOrPack(
            PlacedGlyphs text,
            int index,
            Layer layer,
            float outline,
            @Nullable Strike strike,
            float column,
            float row,
            int phase) {
        float size = text.style().size();
        float x = originX + column * unitX;
        float y = originY + row * unitY;
        int number = text.number(index);
        if (number == Typeface.MISSING) {
            if (layer == Layer.LETTERS) {
                drawBox(x, y, size);
            }
        } else if (strike != null) {
            return mayShow(text.face(index).bounds(), x, y, size, outline) ? strike.pack(number, phase) : null;
        } else if (text.face(index) instanceof PictureFont pictures && layer != Layer.OUTLINE) {
            pictures.draw(canvas, number, x, y, size);
        }
        return null;
    }

    /** Does the same into a picture. All the glyphs must be ones that a TrueType font has. */
    void flatten(PlacedGlyphs text, Layer layer, Vec2 offset, float outline, int argb, FlatText flat) {
        int bits = onGrid ? phaseBits : PHASE_BITS;
        for (int i = 0; i < text.count(); i++) {
            int pen = round((text.x(i) + offset.x()) * ((1 << bits) / unitX));
            int row = round((text.y(i) + offset.y()) * (1 / unitY));
            Strike strike = strikeOf((TrueTypeFont) text.face(i), outline, text.style().size());
            Bitmap glyph = strike.bitmapOf(text.number(i), pen & ((1 << bits) - 1));
            if (glyph != null) {
                flat.add(glyph, pen >> bits, row, tintOf(glyph.colored(), layer, argb));
            }
        }
    }

    /** An emoji fades with its text, but keeps its own colours. */
    private static int tintOf(boolean colored, Layer layer, int argb) {
        return colored && layer == Layer.LETTERS ? argb | Argb.RGB : argb;
    }

    private static Typeface checkOpen(Typeface face) {
        if (face.isClosed()) {
            throw new IllegalStateException(face + " is drawn after it was released");
        }
        return face;
    }

    private Strike strikeOf(TrueTypeFont font, float outline, float size) {
        int spread = outline == 0 ? 0 : (int) Math.ceil(outline / size * quarters * GlyphAtlas.SPREAD_STEPS / 4 - 1e-3);
        return atlas.strikeOf(font, quarters, spread);
    }

    /** The margin keeps a turning node, whose zoom wobbles round 1, at one size. */
    private static float zoomStep(PixelGrid grid) {
        float zoom = Math.max(grid.scaleX, grid.scaleY) / grid.density;
        return Math.scalb(1f, Math.getExponent(zoom * 0.99f) + 1);
    }

    private static int round(float value) {
        return (int) Math.floor(value + 0.5);
    }

    private boolean mayShow(Rect ems, float x, float y, float size, float outline) {
        return out.mayShow(
                x + ems.x() * size - outline,
                y + ems.y() * size - outline,
                ems.width() * size + 2 * outline,
                ems.height() * size + 2 * outline,
                1);
    }

    private void drawBox(float pen, float baseline, float em) {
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
