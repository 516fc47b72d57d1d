package org.copra2d.internal.font;

/**
 * The fonts of a text, and its spacing. Lengths are in points.
 *
 * @param size the length of an em
 * @param lineHeight or 0 for the font's own
 * @param lineSpacing added between lines
 * @param letterSpacing added after each character
 */
public record TextStyle(FontChain fonts, float size, float lineHeight, float lineSpacing, float letterSpacing) {
    /** The largest font size, in points. */
    public static final int MAX_SIZE = 10_000;

    /** Makes a style with the font's own spacing. */
    public TextStyle(FontChain fonts, float size) {
        this(fonts, size, 0, 0, 0);
    }

    /** Returns the height of one line. */
    public double heightOfLine() {
        return lineHeight > 0
                ? lineHeight
                : (fonts.first().ascent() - fonts.first().descent()) * size;
    }

    /** Returns the distance from one baseline to the next. */
    double pitch() {
        return Math.max(0, heightOfLine() + (lineHeight > 0 ? 0 : fonts.first().lineGap() * size) + lineSpacing);
    }

    TextStyle smallerBy(int points) {
        float smaller = size - points;
        return new TextStyle(fonts, smaller, lineHeight * smaller / size, lineSpacing, letterSpacing);
    }
}
