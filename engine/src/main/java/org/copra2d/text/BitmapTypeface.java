package org.copra2d.text;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.ToIntFunction;
import org.copra2d.format.bmfont.BitmapFontFile.Glyph;
import org.copra2d.format.bmfont.BitmapFontFile.Kerning;
import org.copra2d.internal.font.PictureFont;
import org.copra2d.math.Rect;
import org.copra2d.render.Canvas;
import org.copra2d.render.Texture;

/** Measures and draws a {@link BitmapFont}. A glyph's number is its place in the order of characters, from 1. */
final class BitmapTypeface extends PictureFont {
    private final String name;
    private final List<Texture> pages;
    private final double pixelsPerEm;
    private final int lineHeight;
    private final int base;
    private final Glyph[] glyphs;
    private final int[] characters;
    private final Rect[] sources;
    private final Rect bounds;
    private final long[] kernedPairs;
    private final int[] kernings;
    private final AtomicBoolean closed;

    /** Takes lengths in pixels. Each glyph lies within its page. */
    BitmapTypeface(
            String name,
            int size,
            int lineHeight,
            int base,
            List<Glyph> all,
            List<Kerning> pairs,
            List<Texture> pages) {
        this.name = name;
        this.pages = pages;
        this.lineHeight = lineHeight;
        this.base = base;
        pixelsPerEm = size;
        closed = new AtomicBoolean();
        glyphs = all.toArray(Glyph[]::new);
        Arrays.sort(glyphs, Comparator.comparingInt(Glyph::codePoint));
        characters = Arrays.stream(glyphs).mapToInt(Glyph::codePoint).toArray();
        sources = new Rect[glyphs.length];
        for (int i = 0; i < glyphs.length; i++) {
            Glyph glyph = glyphs[i];
            sources[i] = new Rect(glyph.x(), glyph.y(), glyph.width(), glyph.height());
        }
        bounds = boundsAround(
                most(glyph -> -glyph.xOffset()) / -pixelsPerEm,
                most(glyph -> glyph.yOffset() + glyph.height() - base) / -pixelsPerEm,
                most(glyph -> glyph.xOffset() + glyph.width()) / pixelsPerEm,
                most(glyph -> base - glyph.yOffset()) / pixelsPerEm);
        Map<Long, Integer> sorted = new TreeMap<>();
        for (Kerning pair : pairs) {
            if (hasGlyph(pair.first()) && hasGlyph(pair.second())) {
                sorted.put(pairOf(glyphOf(pair.first()), glyphOf(pair.second())), pair.amount());
            }
        }
        kernedPairs = sorted.keySet().stream().mapToLong(Long::longValue).toArray();
        kernings = sorted.values().stream().mapToInt(Integer::intValue).toArray();
    }

    private BitmapTypeface(BitmapTypeface original, Rect[] sources) {
        name = original.name;
        pages = original.pages;
        pixelsPerEm = original.pixelsPerEm;
        lineHeight = original.lineHeight;
        base = original.base;
        glyphs = original.glyphs;
        characters = original.characters;
        bounds = original.bounds;
        kernedPairs = original.kernedPairs;
        kernings = original.kernings;
        closed = original.closed;
        this.sources = sources;
    }

    /** Returns a font that takes its pictures from further right and down in the pages, and is closed with this one. */
    BitmapTypeface shifted(int right, int down) {
        Rect[] moved = new Rect[sources.length];
        for (int i = 0; i < moved.length; i++) {
            Rect from = sources[i];
            Texture page = pages.get(glyphs[i].page());
            moved[i] = new Rect(from.x() + right, from.y() + down, from.width(), from.height());
            if (hasInk(glyphs[i]) && !isInside(moved[i], page)) {
                throw new IllegalArgumentException("an offset of (" + right + ", " + down + ") puts glyph "
                        + characters[i] + " of " + name + " outside its page");
            }
        }
        return new BitmapTypeface(this, moved);
    }

    @Override
    public void draw(Canvas canvas, int number, float x, float y, float size) {
        Glyph glyph = glyphs[number - 1];
        if (hasInk(glyph)) {
            float scale = (float) (size / pixelsPerEm);
            canvas.drawTexture(
                    pages.get(glyph.page()),
                    sources[number - 1],
                    x + glyph.xOffset() * scale,
                    y + (base - glyph.yOffset() - glyph.height()) * scale,
                    glyph.width() * scale,
                    glyph.height() * scale);
        }
    }

    @Override
    public Rect bounds() {
        return bounds;
    }

    @Override
    public boolean isClosed() {
        return closed.get();
    }

    void close() {
        closed.set(true);
    }

    @Override
    protected int glyphOf(int codePoint) {
        return Math.max(MISSING, Arrays.binarySearch(characters, codePoint) + 1);
    }

    @Override
    protected double unitsPerEm() {
        return pixelsPerEm;
    }

    @Override
    protected int advance(int glyph) {
        return glyph == MISSING ? 0 : glyphs[glyph - 1].xAdvance();
    }

    @Override
    protected int kerning(int left, int right) {
        int at = Arrays.binarySearch(kernedPairs, pairOf(left, right));
        return at < 0 ? 0 : kernings[at];
    }

    @Override
    protected double ascent() {
        return base / pixelsPerEm;
    }

    @Override
    protected double descent() {
        return (base - lineHeight) / pixelsPerEm;
    }

    @Override
    protected double lineGap() {
        return 0;
    }

    @Override
    public String toString() {
        return "BitmapFont[" + name + "]";
    }

    static boolean hasInk(Glyph glyph) {
        return glyph.width() > 0 && glyph.height() > 0;
    }

    static boolean isInside(Rect part, Texture page) {
        return part.x() >= 0 && part.y() >= 0 && part.maxX() <= page.getWidth() && part.maxY() <= page.getHeight();
    }

    private int most(ToIntFunction<Glyph> length) {
        return Arrays.stream(glyphs).mapToInt(length).max().orElse(0);
    }

    private static long pairOf(int left, int right) {
        return ((long) left << 32) | right;
    }
}
