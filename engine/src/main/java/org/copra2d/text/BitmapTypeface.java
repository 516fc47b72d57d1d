package org.copra2d.text;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.copra2d.format.bmfont.BitmapFontFile;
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
    private final Map<Pair, Integer> kernings = new HashMap<>();
    private volatile boolean closed;

    BitmapTypeface(String name, BitmapFontFile file, List<Texture> pages) throws IOException {
        this.name = name;
        this.pages = pages;
        pixelsPerEm = file.getSize();
        lineHeight = file.getLineHeight();
        base = file.getBase();
        glyphs = file.getGlyphs().toArray(Glyph[]::new);
        Arrays.sort(glyphs, Comparator.comparingInt(Glyph::codePoint));
        characters = Arrays.stream(glyphs).mapToInt(Glyph::codePoint).toArray();
        sources = new Rect[glyphs.length];
        for (int i = 0; i < glyphs.length; i++) {
            Glyph glyph = glyphs[i];
            checkInside(glyph, pages.get(glyph.page()), file.getPages().get(glyph.page()));
            sources[i] = new Rect(glyph.x(), glyph.y(), glyph.width(), glyph.height());
        }
        for (Kerning pair : file.getKernings()) {
            if (hasGlyph(pair.first()) && hasGlyph(pair.second())) {
                kernings.put(new Pair(glyphOf(pair.first()), glyphOf(pair.second())), pair.amount());
            }
        }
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
    public boolean isClosed() {
        return closed;
    }

    void close() {
        closed = true;
    }

    @Override
    protected int glyphOf(int codePoint) {
        return Math.max(MISSING, Arrays.binarySearch(characters, codePoint) + 1);
    }

    @Override
    protected double advance(int glyph) {
        return glyph == MISSING ? 0 : glyphs[glyph - 1].xAdvance() / pixelsPerEm;
    }

    @Override
    protected double kerning(int left, int right) {
        return kernings.getOrDefault(new Pair(left, right), 0) / pixelsPerEm;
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

    private static boolean hasInk(Glyph glyph) {
        return glyph.width() > 0 && glyph.height() > 0;
    }

    private static void checkInside(Glyph glyph, Texture page, String pageName) throws IOException {
        if (hasInk(glyph)
                && (glyph.x() + glyph.width() > page.getWidth() || glyph.y() + glyph.height() > page.getHeight())) {
            throw new IOException("glyph " + glyph.codePoint() + " is outside its page: it is " + glyph.width() + " x "
                    + glyph.height() + " at (" + glyph.x() + ", " + glyph.y() + "), but " + pageName + " is "
                    + page.getWidth() + " x " + page.getHeight());
        }
    }

    /** Comparable, so that pairs with the same hash code are still found quickly. */
    private record Pair(int left, int right) implements Comparable<Pair> {
        @Override
        public int compareTo(Pair other) {
            return left == other.left ? Integer.compare(right, other.right) : Integer.compare(left, other.left);
        }
    }
}
