package org.copra2d.internal.font;

/**
 * The room that a text is laid out in. Lengths are in points.
 *
 * @param width or 0 for that of the longest line
 * @param height or 0 for that of the lines
 * @param wrapWidth or 0 for no wrapping
 * @param breaksWords whether a line is filled to its last character that fits, even within a word
 * @param alignX the share of a line's spare width that goes to its left, 0 to 1
 * @param alignY the share of the spare height that goes above the lines, 0 to 1
 */
public record TextBox(float width, float height, float wrapWidth, boolean breaksWords, float alignX, float alignY) {
    /** Returns a box that is as large as its text. */
    public static TextBox wrappingAt(float wrapWidth, float alignX) {
        return new TextBox(0, 0, wrapWidth, false, alignX, 0);
    }
}
