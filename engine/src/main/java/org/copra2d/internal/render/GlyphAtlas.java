package org.copra2d.internal.render;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.copra2d.internal.font.TrueTypeFont;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.GlyphRasterizer;
import org.copra2d.platform.Graphics;
import org.copra2d.render.Image;
import org.jspecify.annotations.Nullable;

/**
 * The glyphs of all fonts and sizes, packed in rows on shared textures so that labels batch.
 *
 * <p>A glyph is drawn into it when it is first asked for; finding it again allocates nothing. Nothing moves or goes
 * during a frame, since queued quads point at it. Between frames, an atlas that has outgrown its budget starts again
 * from nothing, which bounds its memory while sizes come and go. The budget is {@link #MAX_PAGES}, or twice what the
 * first frame after the last new start needed, so that a screen full of large text is not drawn afresh in every frame.
 */
final class GlyphAtlas {
    static final int MAX_PAGES = 8;

    /** A glyph can start at this many evenly spaced places within a pixel. */
    static final int PHASES = 4;

    /** The widths that an outline can have, to a pixel. */
    static final int SPREAD_STEPS = 8;

    private static final int PAGE_SIZE = 1024;

    /** The transparent pixels round each glyph, which keep its neighbours out of the filter. */
    private static final int GAP = 1;

    /**
     * Where a glyph is.
     *
     * @param x from the page's left, in pixels, as are the rest; the box takes in the gap round the ink
     * @param left from the pen to the box's left edge
     * @param bottom from the baseline up to the box's lower edge
     */
    record Glyph(int texture, float pageSize, int x, int y, int width, int height, int left, int bottom) {}

    private static final Glyph BLANK = new Glyph(Graphics.NO_TEXTURE, 0, 0, 0, 0, 0, 0, 0);

    private final Graphics graphics;
    private final Decoders decoders;
    private final List<Face> faces = new ArrayList<>();
    private final List<Integer> pages = new ArrayList<>();
    private final Key probe = new Key(0);
    private int budget = MAX_PAGES;
    private boolean restarted;
    private int pageSize;
    private int rowX;
    private int rowY;
    private int rowHeight;

    GlyphAtlas(Graphics graphics, Decoders decoders) {
        this.graphics = graphics;
        this.decoders = decoders;
    }

    /**
     * Returns a glyph, or null if it has no ink.
     *
     * @param quarters the pixels to an em, times 4
     * @param spread the pixels by which it is grown, times {@link #SPREAD_STEPS}
     * @throws IllegalStateException the first time that a damaged glyph is asked for
     */
    @Nullable
    Glyph find(TrueTypeFont font, int index, int quarters, int phase, int spread) {
        Face face = faceOf(font);
        probe.value = ((long) spread << 48) | ((long) quarters << 32) | ((long) index * PHASES + phase);
        Glyph glyph = face.glyphs.get(probe);
        if (glyph == null) {
            Key key = new Key(probe.value);
            face.glyphs.put(key, BLANK);
            try {
                glyph = pack(face.rasterizer.rasterize(
                        index, quarters / 4f, (float) phase / PHASES, (float) spread / SPREAD_STEPS));
            } catch (IOException damaged) {
                throw cannotDraw(font, damaged);
            }
            face.glyphs.put(key, glyph);
        }
        return glyph.width == 0 ? null : glyph;
    }

    /** Frees what closed fonts held, and everything if the atlas is too large. Only for between frames. */
    void tidy() {
        if (restarted) {
            budget = Math.max(MAX_PAGES, 2 * pages.size());
        }
        restarted = pages.size() > budget;
        if (restarted) {
            empty();
        }
        for (int i = faces.size() - 1; i >= 0; i--) {
            if (faces.get(i).font.isClosed()) {
                faces.remove(i).rasterizer.close();
            }
        }
    }

    void empty() {
        faces.forEach(face -> face.rasterizer.close());
        faces.clear();
        pages.forEach(graphics::deleteTexture);
        pages.clear();
        pageSize = 0;
    }

    private Face faceOf(TrueTypeFont font) {
        for (int i = 0; i < faces.size(); i++) {
            if (faces.get(i).font == font) {
                return faces.get(i);
            }
        }
        try {
            Face face = new Face(font, font.openWith(decoders), new HashMap<>());
            faces.add(face);
            return face;
        } catch (IOException damaged) {
            throw cannotDraw(font, damaged);
        }
    }

    private Glyph pack(GlyphRasterizer.@Nullable Bitmap bitmap) {
        if (bitmap == null) {
            return BLANK;
        }
        int width = bitmap.image().getWidth() + 2 * GAP;
        int height = bitmap.image().getHeight() + 2 * GAP;
        if (rowX + width > pageSize) {
            startRow(rowY + rowHeight);
        }
        if (width > pageSize || rowY + height > pageSize) {
            int size = Math.max(PAGE_SIZE, Math.max(width, height));
            pages.add(graphics.createTexture(new Image(size, size)));
            pageSize = size;
            startRow(0);
        }
        int page = pages.get(pages.size() - 1);
        graphics.writeTexture(page, rowX + GAP, rowY + GAP, bitmap.image());
        Glyph glyph =
                new Glyph(page, pageSize, rowX, rowY, width, height, bitmap.left() - GAP, bitmap.top() + GAP - height);
        rowX += width;
        rowHeight = Math.max(rowHeight, height);
        return glyph;
    }

    private void startRow(int y) {
        rowX = 0;
        rowY = y;
        rowHeight = 0;
    }

    private static IllegalStateException cannotDraw(TrueTypeFont font, IOException cause) {
        return new IllegalStateException(font + " cannot be drawn: " + cause.getMessage(), cause);
    }

    private record Face(TrueTypeFont font, GlyphRasterizer rasterizer, Map<Key, Glyph> glyphs) {}

    /** A {@code Long} that can be reused for lookups. One that is in a map never changes. */
    private static final class Key {
        long value;

        Key(long value) {
            this.value = value;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && key.value == value;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(value * 0x9E3779B97F4A7C15L);
        }
    }
}
