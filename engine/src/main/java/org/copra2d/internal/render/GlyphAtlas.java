package org.copra2d.internal.render;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.copra2d.internal.font.TrueTypeFont;
import org.copra2d.internal.render.AtlasPages.Region;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.GlyphRasterizer;
import org.copra2d.platform.GlyphRasterizer.Bitmap;
import org.jspecify.annotations.Nullable;

/**
 * The glyphs of all fonts and sizes, on shared {@link AtlasPages} so that labels batch. A glyph is drawn when it is first
 * asked for; finding it again allocates nothing.
 */
final class GlyphAtlas {
    static final int MAX_PAGES = 8;

    /** A glyph can start at this many evenly spaced places within a pixel. */
    static final int PHASES = 4;

    /** The widths that an outline can have, to a pixel. */
    static final int SPREAD_STEPS = 8;

    /** The most pixels of glyphs that are kept in memory for {@link #bitmapOf}. */
    private static final int MAX_KEPT_PIXELS = 2 << 20;

    private final Decoders decoders;
    private final AtlasPages pages;
    private final List<Face> faces = new ArrayList<>();
    private final Key probe = new Key(0);
    private int keptPixels;

    GlyphAtlas(DeviceTextures textures, Decoders decoders) {
        this.decoders = decoders;
        pages = new AtlasPages(textures, MAX_PAGES);
    }

    /**
     * Returns a glyph, or null if it has no ink.
     *
     * @param quarters the pixels to an em, times 4
     * @param spread the pixels by which it is grown, times {@link #SPREAD_STEPS}
     * @throws IllegalStateException the first time that a damaged glyph is asked for
     */
    @Nullable
    Region find(TrueTypeFont font, int index, int quarters, int phase, int spread) {
        Face face = faceOf(font);
        probe.value = keyOf(index, quarters, phase, spread);
        Region glyph = face.glyphs.get(probe);
        if (glyph == null) {
            Key key = new Key(probe.value);
            face.glyphs.put(key, AtlasPages.BLANK);
            Bitmap bitmap = rasterize(face, index, quarters, phase, spread);
            glyph = bitmap == null ? AtlasPages.BLANK : pages.pack(bitmap);
            face.glyphs.put(key, glyph);
        }
        return glyph.width() == 0 ? null : glyph;
    }

    /** Like {@link #find}, but returns the pixels and puts nothing on a page. */
    @Nullable
    Bitmap bitmapOf(TrueTypeFont font, int index, int quarters, int phase, int spread) {
        if (keptPixels > MAX_KEPT_PIXELS) {
            faces.forEach(face -> face.kept.clear());
            keptPixels = 0;
        }
        Face face = faceOf(font);
        long key = keyOf(index, quarters, phase, spread);
        Bitmap bitmap = face.kept.get(key);
        if (bitmap == null) {
            bitmap = rasterize(face, index, quarters, phase, spread);
            if (bitmap != null) {
                face.kept.put(key, bitmap);
                keptPixels += bitmap.image().getPixels().length;
            }
        }
        return bitmap;
    }

    /** Frees what closed fonts held, and everything if the atlas is too large. Only for between frames. */
    void tidy() {
        if (pages.isOverBudget()) {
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
        pages.empty();
    }

    private Face faceOf(TrueTypeFont font) {
        for (int i = 0; i < faces.size(); i++) {
            if (faces.get(i).font == font) {
                return faces.get(i);
            }
        }
        try {
            Face face = new Face(font, font.openWith(decoders), new HashMap<>(), new HashMap<>());
            faces.add(face);
            return face;
        } catch (IOException damaged) {
            throw cannotDraw(font, damaged);
        }
    }

    private static long keyOf(int index, int quarters, int phase, int spread) {
        return ((long) spread << 48) | ((long) quarters << 32) | ((long) index * PHASES + phase);
    }

    private static @Nullable Bitmap rasterize(Face face, int index, int quarters, int phase, int spread) {
        try {
            return face.rasterizer.rasterize(
                    index, quarters / 4f, (float) phase / PHASES, (float) spread / SPREAD_STEPS);
        } catch (IOException damaged) {
            throw cannotDraw(face.font, damaged);
        }
    }

    private static IllegalStateException cannotDraw(TrueTypeFont font, IOException cause) {
        return new IllegalStateException(font + " cannot be drawn: " + cause.getMessage(), cause);
    }

    private record Face(
            TrueTypeFont font, GlyphRasterizer rasterizer, Map<Key, Region> glyphs, Map<Long, Bitmap> kept) {}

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
