package org.copra2d.internal.font;

import org.jspecify.annotations.Nullable;

/** The fonts of a text, and its spacing. Lengths are in points. */
public final class TextStyle {
    /** The largest font size, in points. */
    public static final int MAX_SIZE = 10_000;

    private final FontChain fonts;
    private final float size;
    private final float lineHeight;
    private final float lineSpacing;
    private final float letterSpacing;
    private final double ascent;
    private final double heightOfLine;
    private final double pitch;

    /** The smaller styles that shrinking has tried, by their points less, so that it makes no garbage the next time. */
    private @Nullable TextStyle @Nullable [] smaller;

    /**
     * Makes a style.
     *
     * @param size the length of an em
     * @param lineHeight or 0 for the font's own
     * @param lineSpacing added between lines
     * @param letterSpacing added after each character
     */
    public TextStyle(FontChain fonts, float size, float lineHeight, float lineSpacing, float letterSpacing) {
        this.fonts = fonts;
        this.size = size;
        this.lineHeight = lineHeight;
        this.lineSpacing = lineSpacing;
        this.letterSpacing = letterSpacing;
        Typeface first = fonts.first();
        ascent = first.ascent() * size;
        heightOfLine = lineHeight > 0 ? lineHeight : (first.ascent() - first.descent()) * size;
        pitch = Math.max(0, heightOfLine + (lineHeight > 0 ? 0 : first.lineGap() * size) + lineSpacing);
    }

    /** Makes a style with the font's own spacing. */
    public TextStyle(FontChain fonts, float size) {
        this(fonts, size, 0, 0, 0);
    }

    /** Returns the length of an em. */
    public float size() {
        return size;
    }

    /** Returns the height of one line. */
    public double heightOfLine() {
        return heightOfLine;
    }

    FontChain fonts() {
        return fonts;
    }

    /** Returns the ems that are added after each character. */
    float letterSpacing() {
        return letterSpacing == 0 ? 0 : letterSpacing / size;
    }

    /** Returns the distance from a line's top to its baseline. */
    double ascent() {
        return ascent;
    }

    /** Returns the distance from one baseline to the next. */
    double pitch() {
        return pitch;
    }

    /** Takes fewer points than the size. */
    TextStyle smallerBy(int points) {
        if (smaller == null) {
            smaller = new TextStyle[(int) Math.ceil(size)];
        }
        TextStyle style = smaller[points];
        if (style == null) {
            float less = size - points;
            style = new TextStyle(fonts, less, lineHeight * less / size, lineSpacing, letterSpacing);
            smaller[points] = style;
        }
        return style;
    }
}
