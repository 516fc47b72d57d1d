package org.copra2d.internal.font;

import java.text.Normalizer;

/**
 * Text turned into glyphs and their places, in points from the lower left corner of its box. Each character is one
 * glyph, left to right, and lines break only where the text says so. It never changes, and takes O(n) to make.
 */
public final class TextLayout {
    /** Stands for a character that the font lacks. Many fonts' own glyph for that is blank, which hides the fault. */
    public static final int MISSING = 0;

    /** The ems that such a character takes. */
    public static final float MISSING_WIDTH = 0.625f;

    private static final int TAB_SPACES = 4;

    private final TrueTypeFont font;
    private final float size;
    private final int[] glyphs;
    private final float[] xs;
    private final float[] ys;
    private int count;
    private float width;
    private final float height;

    /**
     * Lays text out.
     *
     * @param size the points to an em
     * @param alignment the share of a short line's spare width that goes to its left, 0 to 1
     */
    public TextLayout(String text, TrueTypeFont font, float size, float alignment) {
        this.font = font;
        this.size = size;
        // Without shaping, an accent only lands on its letter if the two are one character.
        String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
        String[] lines = composed.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1);
        glyphs = new int[composed.length()];
        xs = new float[glyphs.length];
        ys = new float[glyphs.length];
        float lineHeight = (font.ascent() - font.descent() + font.lineGap()) * size;
        height = text.isEmpty() ? 0 : lines.length * lineHeight - font.lineGap() * size;
        for (int line = 0; line < lines.length; line++) {
            int first = count;
            float lineWidth = addLine(lines[line], height - font.ascent() * size - line * lineHeight);
            shift(first, -alignment * lineWidth);
            width = Math.max(width, lineWidth);
        }
        shift(0, alignment * width);
    }

    /** Returns the font. */
    public TrueTypeFont font() {
        return font;
    }

    /** Returns the points to an em. */
    public float size() {
        return size;
    }

    /** Returns the width of the longest line. */
    public float width() {
        return width;
    }

    /** Returns the distance from the first line's ascent to the last one's descent, or 0 for no text. */
    public float height() {
        return height;
    }

    /** Returns the number of glyphs to draw, which leaves out spaces. */
    public int count() {
        return count;
    }

    /** Returns a glyph's index in the font, or {@link #MISSING}. */
    public int glyph(int index) {
        return glyphs[index];
    }

    /** Returns the pen's x for a glyph. */
    public float x(int index) {
        return xs[index];
    }

    /** Returns the y of a glyph's baseline. */
    public float y(int index) {
        return ys[index];
    }

    private float addLine(String line, float baseline) {
        float pen = 0;
        int previous = 0;
        for (int at = 0; at < line.length(); ) {
            int character = line.codePointAt(at);
            at += Character.charCount(character);
            if (character == '\t') {
                previous = font.glyphOf(' ');
                pen += TAB_SPACES * font.advance(previous);
            } else if (!isInvisible(character)) {
                boolean space = Character.isSpaceChar(character);
                int glyph = font.glyphOf(space && !font.hasGlyph(character) ? ' ' : character);
                pen += font.kerning(previous, glyph);
                if (!space) {
                    glyphs[count] = glyph;
                    xs[count] = pen * size;
                    ys[count++] = baseline;
                }
                pen += glyph == MISSING ? MISSING_WIDTH : font.advance(glyph);
                previous = glyph;
            }
        }
        return Math.max(0, pen * size);
    }

    private void shift(int first, float by) {
        for (int i = first; i < count; i++) {
            xs[i] += by;
        }
    }

    /** Controls, byte order marks, joiners and variation selectors. */
    private static boolean isInvisible(int character) {
        int type = Character.getType(character);
        return type == Character.CONTROL || type == Character.FORMAT || (character >= 0xFE00 && character <= 0xFE0F);
    }
}
