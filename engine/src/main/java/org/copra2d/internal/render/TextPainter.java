package org.copra2d.internal.render;

import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.copra2d.internal.font.PlacedGlyphs;
import org.copra2d.internal.font.TrueTypeFont;
import org.copra2d.internal.font.Typeface;
import org.copra2d.internal.math.Argb;
import org.copra2d.internal.math.Bounds;
import org.copra2d.internal.render.GlyphPainter.Layer;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.GlyphRasterizer.Bitmap;
import org.copra2d.render.BlendFactor;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Canvas;
import org.copra2d.render.TextPaint;
import org.jspecify.annotations.Nullable;

/**
 * Draws a text's shadow, outline and letters.
 *
 * <p>In translucent text the lower layers would show through the upper ones, so it is drawn as one picture. A group does
 * that for any text, but costs a pass in every frame. So text that is small enough is flattened in memory instead, and is
 * one quad while only its opacity and its place change. Those pictures have pages of their own, and crowd out no glyph.
 */
final class TextPainter {
    private static final List<Layer> LAYERS = List.of(Layer.values());
    private static final int USUAL_FLAT_PAGES = 2;
    private static final int OPAQUE = 0xFF000000;
    private static final BlendMode ERASE = BlendMode.of(BlendFactor.ZERO, BlendFactor.ONE_MINUS_SOURCE_ALPHA);

    /** How a translucent text was last drawn. */
    private static final class Flattened {
        int version;
        int tint;
        int quarters;
        boolean onGrid;
        long frame = Long.MIN_VALUE;

        /** In how many frames running it has had other glyphs or colours. */
        int changes;

        @Nullable
        TextPaint paint;

        @Nullable
        AtlasPicture picture;
    }

    private final QuadWriter out;
    private final Canvas canvas;
    private final GlyphAtlas atlas;
    private final GlyphPainter glyphs;
    private final AtlasPages flatPages;
    private final Map<PlacedGlyphs, Flattened> flattened = new WeakHashMap<>();
    private final Bounds bounds = new Bounds();
    private long frame;

    TextPainter(Decoders decoders, QuadWriter out, Canvas canvas) {
        this.out = out;
        this.canvas = canvas;
        atlas = new GlyphAtlas(out.textures, decoders);
        glyphs = new GlyphPainter(atlas, out, canvas);
        flatPages = new AtlasPages(out.textures, USUAL_FLAT_PAGES);
    }

    /** Frees what is no longer needed. Only for between frames, while the queue still holds the last one. */
    void tidy() {
        frame++;
        atlas.tidy(out.queue);
        flatPages.tidy(out.queue);
    }

    void empty() {
        atlas.empty();
        flatPages.empty();
        flattened.clear();
    }

    /** Tells whether any of a text may be seen. If not it counts as drawn, which is how it is measured. */
    boolean mayShow(PlacedGlyphs text, float x, float y, TextPaint paint) {
        if (text.count() == 0) {
            return false;
        }
        bounds.set(text.ink());
        bounds.grow(outlineOf(text, paint));
        int layers = paint.outlineWidth() > 0 ? 2 : 1;
        if (paint.shadowColor() != null) {
            Vec2 offset = paint.shadowOffset();
            float right = bounds.maxX + offset.x();
            float top = bounds.maxY + offset.y();
            bounds.add(bounds.minX + offset.x(), bounds.minY + offset.y());
            bounds.add(right, top);
            layers++;
        }
        float width = bounds.maxX - bounds.minX;
        float height = bounds.maxY - bounds.minY;
        return out.mayShow(x + bounds.minX, y + bounds.minY, width, height, layers * text.count());
    }

    void draw(PlacedGlyphs text, float x, float y, TextPaint paint, PixelGrid grid) {
        int tint = out.tint;
        if (tint >>> 24 == 0) {
            mayShow(text, x, y, paint);
            return;
        }
        glyphs.place(x, y, text.style().size(), grid);
        if (!showsThrough(paint)) {
            drawLayers(text, paint, tint);
        } else if (mayShow(text, x, y, paint)) {
            AtlasPicture picture = flatten(text, paint, tint | OPAQUE);
            if (picture == null) {
                drawAsGroup(text, paint, tint);
            } else if (!picture.isBlank()) {
                glyphs.add(picture, 0, 0, tint | Argb.RGB);
            }
        }
        out.tint = tint;
    }

    private boolean showsThrough(TextPaint paint) {
        boolean faded = out.tint >>> 24 < 255;
        boolean layered = paint.outlineWidth() > 0
                ? faded || paint.color().alpha() < 255 || paint.outlineColor().alpha() < 255
                : faded && paint.shadowColor() != null;
        return layered && out.blend == BlendMode.NORMAL && !out.view.masking;
    }

    private void drawLayers(PlacedGlyphs text, TextPaint paint, int tint) {
        if (has(Layer.SHADOW, paint)) {
            drawLayer(text, Layer.SHADOW, paint, colorOf(Layer.SHADOW, paint, tint));
        }
        if (has(Layer.OUTLINE, paint)) {
            drawLayer(text, Layer.OUTLINE, paint, colorOf(Layer.OUTLINE, paint, tint));
        }
        drawLayer(text, Layer.LETTERS, paint, colorOf(Layer.LETTERS, paint, tint));
    }

    private void drawLayer(PlacedGlyphs text, Layer layer, TextPaint paint, int argb) {
        glyphs.draw(text, layer, offsetOf(layer, paint), layer == Layer.LETTERS ? 0 : outlineOf(text, paint), argb);
    }

    private void drawAsGroup(PlacedGlyphs text, TextPaint paint, int tint) {
        canvas.beginGroup(tint >>> 24);
        for (int i = 0; i < LAYERS.size(); i++) {
            Layer layer = LAYERS.get(i);
            int argb = colorOf(layer, paint, tint | OPAQUE);
            if (!has(layer, paint)) {
                continue;
            }
            if (argb >>> 24 == 255 || paint.outlineWidth() == 0) {
                drawLayer(text, layer, paint, argb);
                continue;
            }
            // In outlined text, a translucent layer takes the place of what is under it.
            canvas.setBlendMode(ERASE);
            drawLayer(text, layer, paint, Argb.WHITE);
            canvas.setBlendMode(BlendMode.ADDITIVE);
            canvas.beginGroup(argb >>> 24);
            drawLayer(text, layer, paint, argb | OPAQUE);
            canvas.end();
            canvas.setBlendMode(BlendMode.NORMAL);
        }
        canvas.end();
    }

    /** Returns the text as a picture on a page, or null if it cannot be one or would be another in every frame. */
    private @Nullable AtlasPicture flatten(PlacedGlyphs text, TextPaint paint, int tint) {
        if (!canFlatten(text)) {
            return null;
        }
        Flattened known = flattened.computeIfAbsent(text, unknown -> new Flattened());
        boolean changed = known.version != text.version() || known.tint != tint || !paint.equals(known.paint);
        known.changes = changed && known.frame >= frame - 1 ? known.changes + 1 : 0;
        known.frame = frame;
        if (changed || known.quarters != glyphs.quarters || known.onGrid != glyphs.onGrid) {
            known.version = text.version();
            known.tint = tint;
            known.paint = paint;
            known.quarters = glyphs.quarters;
            known.onGrid = glyphs.onGrid;
            known.picture = null;
        }
        AtlasPicture picture = known.picture;
        if (known.changes < 2 && (picture == null || (picture.page == null && !picture.isBlank()))) {
            known.picture = makePicture(text, paint, tint);
        }
        return known.picture;
    }

    /** The text's {@link #bounds} have just been found. */
    private boolean canFlatten(PlacedGlyphs text) {
        for (int i = 0; i < text.count(); i++) {
            if (!(text.face(i) instanceof TrueTypeFont font) || font.isClosed() || text.number(i) == Typeface.MISSING) {
                return false;
            }
        }
        return FlatText.fits((bounds.maxX - bounds.minX) / glyphs.unitX, (bounds.maxY - bounds.minY) / glyphs.unitY);
    }

    private AtlasPicture makePicture(PlacedGlyphs text, TextPaint paint, int tint) {
        FlatText flat = new FlatText(paint.outlineWidth() > 0);
        for (Layer layer : LAYERS) {
            if (has(layer, paint)) {
                float outline = layer == Layer.LETTERS ? 0 : outlineOf(text, paint);
                glyphs.flatten(text, layer, offsetOf(layer, paint), outline, colorOf(layer, paint, tint), flat);
            }
        }
        Bitmap bitmap = flat.toBitmap();
        AtlasPicture picture = new AtlasPicture(0, bitmap);
        if (bitmap != null) {
            flatPages.pack(picture, bitmap.image());
        }
        return picture;
    }

    private static boolean has(Layer layer, TextPaint paint) {
        return layer == Layer.LETTERS
                || (layer == Layer.OUTLINE ? paint.outlineWidth() > 0 : paint.shadowColor() != null);
    }

    /** Only the letters take the tint's colour. */
    private static int colorOf(Layer layer, TextPaint paint, int tint) {
        if (layer == Layer.LETTERS) {
            return Argb.multiply(paint.color().toArgb(), tint);
        }
        Color color = layer == Layer.OUTLINE ? paint.outlineColor() : paint.shadowColor();
        return color != null ? Argb.multiply(color.toArgb(), tint | Argb.RGB) : 0;
    }

    private static Vec2 offsetOf(Layer layer, TextPaint paint) {
        return layer == Layer.SHADOW ? paint.shadowOffset() : Vec2.ZERO;
    }

    private static float outlineOf(PlacedGlyphs text, TextPaint paint) {
        return Math.min(paint.outlineWidth(), text.style().size());
    }
}
