package org.copra2d.internal.render;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.copra2d.internal.font.IntTable;
import org.copra2d.internal.font.TrueTypeFont;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.GlyphRasterizer;
import org.copra2d.platform.GlyphRasterizer.Bitmap;
import org.jspecify.annotations.Nullable;

/**
 * The glyphs of all fonts and sizes, on shared {@link AtlasPages} so that labels batch. A glyph is rasterized when it is
 * first needed, and finding it again is a lookup in a small table.
 */
final class GlyphAtlas {
    /** A glyph can start at this many evenly spaced places within a pixel. */
    static final int PHASES = 4;

    /** The widths that an outline can have, to a pixel. */
    static final int SPREAD_STEPS = 8;

    private static final int USUAL_PAGES = 8;

    /** Most fonts start with so many glyphs, for ASCII. */
    private static final int FIRST_GLYPHS = 100;

    /** The pixels of the newest glyphs that also stay in memory, for text that is flattened. */
    private static final int MAX_KEPT_PIXELS = 2 << 20;

    /** After so many new glyphs or strikes, the strikes that have none on a page are forgotten. */
    private static final int PRUNE_AFTER = 5_000;

    /** The glyphs of one font at one size and with one outline. It is valid until the end of the frame. */
    final class Strike extends IntTable.Entry {
        private final Face face;
        private final float size;
        private final float spread;
        private final IntTable<AtlasPicture> glyphs = new IntTable<>(FIRST_GLYPHS * PHASES);

        private Strike(int key, Face face, float size, float spread) {
            super(key);
            this.face = face;
            this.size = size;
            this.spread = spread;
        }

        /** Returns a glyph if it is on a page. */
        @Nullable
        AtlasPicture find(int index, int phase) {
            AtlasPicture glyph = glyphs.get(index * PHASES + phase);
            return glyph != null && glyph.page != null ? glyph : null;
        }

        /**
         * Puts a glyph on a page and returns it, or null if it has no ink.
         *
         * @throws IllegalStateException the first time that a damaged glyph is asked for
         */
        @Nullable
        AtlasPicture pack(int index, int phase) {
            Bitmap bitmap = bitmapOf(index, phase);
            AtlasPicture glyph = glyphs.get(index * PHASES + phase);
            if (bitmap == null || glyph == null) {
                return null;
            }
            pages.pack(glyph, bitmap.image());
            return glyph;
        }

        /** Like {@link #pack}, but returns the pixels and puts nothing on a page. */
        @Nullable
        Bitmap bitmapOf(int index, int phase) {
            int key = index * PHASES + phase;
            AtlasPicture glyph = glyphs.get(key);
            if (glyph != null && (glyph.isBlank() || glyph.bitmap != null)) {
                return glyph.bitmap;
            }
            Bitmap bitmap = null;
            try {
                bitmap = face.rasterizer.rasterize(index, size, (float) phase / PHASES, spread);
            } catch (IOException damaged) {
                throw cannotDraw(face.font, damaged);
            } finally {
                if (glyph == null) {
                    glyph = new AtlasPicture(key, bitmap);
                    glyphs.add(glyph);
                    added++;
                }
            }
            keep(glyph, bitmap);
            return bitmap;
        }
    }

    private record Face(TrueTypeFont font, GlyphRasterizer rasterizer, IntTable<Strike> strikes) {}

    private final Decoders decoders;
    private final DeviceTextures textures;
    private final AtlasPages pages;
    private final List<Face> faces = new ArrayList<>();

    /** The glyphs that have their bitmaps, oldest first. */
    private final Deque<AtlasPicture> kept = new ArrayDeque<>();

    private int keptPixels;
    private int added;

    GlyphAtlas(DeviceTextures textures, Decoders decoders) {
        this.decoders = decoders;
        this.textures = textures;
        pages = new AtlasPages(textures, USUAL_PAGES);
    }

    /**
     * Returns a strike.
     *
     * @param quarters the pixels to an em, times 4
     * @param spread the pixels by which its glyphs are grown, times {@link #SPREAD_STEPS}
     */
    Strike strikeOf(TrueTypeFont font, int quarters, int spread) {
        Face face = faceOf(font);
        int key = spread << 16 | quarters;
        Strike strike = face.strikes.get(key);
        if (strike == null) {
            strike = new Strike(key, face, quarters / 4f, (float) spread / SPREAD_STEPS);
            face.strikes.add(strike);
            added++;
        }
        return strike;
    }

    /** Frees what closed fonts held, and some of what is not shown. See {@link AtlasPages#tidy}. */
    void tidy(CommandQueue ended) {
        pages.tidy(ended);
        for (int i = faces.size() - 1; i >= 0; i--) {
            if (faces.get(i).font.isClosed()) {
                faces.remove(i).rasterizer.close();
                // Text that still uses the font must be drawn again, to say so.
                textures.changed();
            }
        }
        if (added > PRUNE_AFTER) {
            added = 0;
            for (Face face : faces) {
                List<Strike> strikes = face.strikes.toList();
                face.strikes.clear();
                strikes.stream()
                        .filter(strike -> strike.glyphs.toList().stream().anyMatch(glyph -> glyph.page != null))
                        .forEach(face.strikes::add);
            }
        }
    }

    void empty() {
        faces.forEach(face -> face.rasterizer.close());
        faces.clear();
        pages.empty();
        kept.clear();
        keptPixels = 0;
    }

    private Face faceOf(TrueTypeFont font) {
        for (int i = 0; i < faces.size(); i++) {
            if (faces.get(i).font == font) {
                return faces.get(i);
            }
        }
        try {
            Face face = new Face(font, font.openWith(decoders), new IntTable<>(0));
            faces.add(face);
            return face;
        } catch (IOException damaged) {
            throw cannotDraw(font, damaged);
        }
    }

    private void keep(AtlasPicture glyph, @Nullable Bitmap bitmap) {
        if (bitmap == null) {
            return;
        }
        glyph.bitmap = bitmap;
        kept.addLast(glyph);
        keptPixels += glyph.pixels();
        while (keptPixels > MAX_KEPT_PIXELS) {
            AtlasPicture oldest = kept.removeFirst();
            oldest.bitmap = null;
            keptPixels -= oldest.pixels();
        }
    }

    private static IllegalStateException cannotDraw(TrueTypeFont font, IOException cause) {
        return new IllegalStateException(font + " cannot be drawn: " + cause.getMessage(), cause);
    }
}
