package org.copra2d.internal.font;

/**
 * How a text looks, but for its colour. Lengths are in points.
 *
 * @param size the length of an em
 * @param alignment the share of a short line's spare width that goes to its left, 0 to 1
 * @param maxLineWidth or 0 for no wrapping
 * @param lineSpacing added to the font's own distance between lines
 * @param outlineWidth or 0 for none
 */
public record TextStyle(
        FontChain fonts,
        float size,
        float alignment,
        float maxLineWidth,
        float lineSpacing,
        int outlineArgb,
        float outlineWidth) {
    /** The largest font size, in points. */
    public static final int MAX_SIZE = 10_000;
}
