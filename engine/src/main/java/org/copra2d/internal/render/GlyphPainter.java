package org.copra2d.internal.render;

import org.copra2d.internal.font.PictureFont;
import org.copra2d.internal.font.PlacedGlyphs;
import org.copra2d.internal.font.TextLayout;
import org.copra2d.internal.font.TrueTypeFont;
import org.copra2d.internal.font.Typeface;
import org.copra2d.internal.math.Argb;
import org.copra2d.internal.math.Bounds;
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

    /** The places where a pen can be, to a point. */
    private float stepsX;

    private float stepsY;

    /** What all that was worked out for. */
    private float scaledSize;

    private long scaledGrid;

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
        if (size != scaledSize || grid.scaleVersion != scaledGrid) {
            chooseSize(size, grid);
        }
        // The origin is rounded on its own, so that a moving label keeps its glyphs and their spacing.
        originX = onGrid ? (round(grid.originX + x * grid.scaleX) - grid.originX) * unitX : x;
        originY = onGrid ? (round(grid.originY + y * grid.scaleY) - grid.originY) * unitY : y;
        toWorld.setProduct(out.toWorld, toWorld.set(unitX, 0, 0, unitY, originX, originY));
    }

    private void chooseSize(float size, PixelGrid grid) {
        scaledSize = size;
        scaledGrid = grid.scaleVersion;
        float pixels = size * grid.density;
        onGrid = grid.aligned && pixels <= MAX_PIXELS;
        quarters = Math.round(4 * Math.max(1, Math.min(MAX_PIXELS, onGrid ? pixels : pixels * zoomStep(grid))));
        phaseBits = onGrid && pixels < MAX_PHASED_PIXELS ? PHASE_BITS : 0;
        pixel = 1 / grid.scaleY;
        unitX = onGrid ? 1 / grid.scaleX : 4 * size / quarters;
        unitY = onGrid ? pixel : unitX;
        stepsX = (1 << phaseBits) / unitX;
        stepsY = 1 / unitY;
    }

    /** Queues a layer in a colour, moved by {@code offset} and grown by {@code outline} points. */
    void draw(PlacedGlyphs text, Layer layer, Vec2 offset, float outline, int argb) {
        out.tint = argb;
        boolean inSight = argb >>> 24 != 0 && isAllInSight(text.ink(), offset);
        for (int next = 0; next < text.count(); ) {
            Typeface face = checkOpen(text.face(next));
            Strike strike = face instanceof TrueTypeFont font ? strikeOf(font, outline, scaledSize) : null;
            for (int end = text.endOfFace(next); next < end; ) {
                int first = next;
                next = inSight && strike != null ? drawStretch(text, first, end, strike, offset, argb) : first;
                if (next == first) {
                    drawOne(text, next++, strike, layer, offset, outline, argb);
                }
            }
        }
    }

    /** Queues a picture that is on a page if it can be seen, with the pen so many of its pixels from the origin. */
    void add(AtlasPicture picture, float column, float row, int argb) {
        float left = column + picture.left;
        float bottom = row + picture.bottom;
        float right = left + picture.width;
        float top = bottom + picture.height;
        if (out.offer(
                toWorld.mapX(left, bottom),
                toWorld.mapY(left, bottom),
                toWorld.mapX(right, bottom),
                toWorld.mapY(right, bottom),
                toWorld.mapX(right, top),
                toWorld.mapY(right, top),
                toWorld.mapX(left, top),
                toWorld.mapY(left, top))) {
            int at = out.reserve(picture.page, 1);
            picture.write(out.queue.quads.vertices(), at, toWorld, column, row, argb);
        }
    }

    private boolean isAllInSight(Bounds ink, Vec2 offset) {
        Affine node = out.toWorld;
        float across = (ink.maxX - ink.minX) / 2;
        float up = (ink.maxY - ink.minY) / 2;
        float middleX = originX + offset.x() + ink.minX + across;
        float middleY = originY + offset.y() + ink.minY + up;
        float x = node.mapX(middleX, middleY);
        float y = node.mapY(middleX, middleY);
        float reachX = Math.abs(node.a()) * across + Math.abs(node.c()) * up;
        float reachY = Math.abs(node.b()) * across + Math.abs(node.d()) * up;
        Bounds seen = out.view.visible;
        return x - reachX > seen.minX && x + reachX < seen.maxX && y - reachY > seen.minY && y + reachY < seen.maxY;
    }

    /** Queues glyphs that have no colours and share a page and a baseline, without culling. Returns the next index. */
    private int drawStretch(PlacedGlyphs text, int first, int end, Strike strike, Vec2 offset, int argb) {
        AtlasPicture leader = strike.find(text.number(first), phaseOf(penOf(text.x(first) + offset.x())));
        if (leader == null || leader.colored) {
            return first;
        }
        DeviceTexture page = leader.page;
        int at = out.reserve(page, end - first);
        int[] vertices = out.queue.quads.vertices();
        float scale = stepsX;
        float shift = offset.x();
        int bits = phaseBits;
        float y = text.y(first);
        float row = rowOf(y + offset.y());
        int i = first;
        for (; i < end && text.y(i) == y; i++, at += Vertices.QUAD_INTS) {
            float steps = (text.x(i) + shift) * scale;
            int pen = round(steps);
            AtlasPicture glyph = strike.find(text.number(i), pen & ((1 << bits) - 1));
            if (glyph == null || glyph.page != page || glyph.colored) {
                break;
            }
            glyph.write(vertices, at, toWorld, onGrid ? pen >> bits : steps, row, argb);
        }
        out.queue.quads.removeLast(end - i);
        out.offered += i - first;
        return i;
    }

    private int penOf(float x) {
        return round(x * stepsX);
    }

    private int phaseOf(int pen) {
        return pen & ((1 << phaseBits) - 1);
    }

    private float rowOf(float y) {
        return onGrid ? round(y * stepsY) : y * stepsY;
    }

    /** Draws any glyph if it can be seen. One of a TrueType font comes with its strike. */
    private void drawOne(
            PlacedGlyphs text, int index, @Nullable Strike strike, Layer layer, Vec2 offset, float outline, int argb) {
        float column = (text.x(index) + offset.x()) * stepsX;
        float row = rowOf(text.y(index) + offset.y());
        int pen = 0;
        if (onGrid) {
            pen = strike != null ? round(column) : round(column / (1 << phaseBits)) << phaseBits;
            column = pen >> phaseBits;
        }
        float x = originX + column * unitX;
        float y = originY + row * unitY;
        int number = text.number(index);
        if (number == Typeface.MISSING) {
            if (layer == Layer.LETTERS) {
                drawBox(x, y, scaledSize);
            }
        } else if (strike != null) {
            AtlasPicture glyph = strike.find(number, phaseOf(pen));
            if (glyph == null && mayShow(text.face(index).bounds(), x, y, scaledSize, outline)) {
                glyph = strike.pack(number, phaseOf(pen));
            }
            if (glyph != null) {
                add(glyph, column, row, tintOf(glyph.colored, layer, argb));
            }
        } else if (text.face(index) instanceof PictureFont pictures && layer != Layer.OUTLINE) {
            pictures.draw(canvas, number, x, y, scaledSize);
        }
    }

    /** Does what {@link #draw} does into a picture. All the glyphs must be ones that a TrueType font has. */
    void flatten(PlacedGlyphs text, Layer layer, Vec2 offset, float outline, int argb, FlatText flat) {
        int bits = onGrid ? phaseBits : quarters < 4 * MAX_PHASED_PIXELS ? PHASE_BITS : 0;
        for (int i = 0; i < text.count(); i++) {
            int pen = round((text.x(i) + offset.x()) * ((1 << bits) / unitX));
            int row = round((text.y(i) + offset.y()) * (1 / unitY));
            Strike strike =
                    strikeOf((TrueTypeFont) text.face(i), outline, text.style().size());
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

    /** Is faster than {@code Math.round} for what is not negative, as nearly all is. */
    private static int round(float value) {
        float raised = value + 0.5f;
        return raised >= 0 ? (int) raised : (int) Math.floor(raised);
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
