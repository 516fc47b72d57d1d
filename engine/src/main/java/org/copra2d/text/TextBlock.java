package org.copra2d.text;

import static java.util.Objects.requireNonNull;

import org.copra2d.internal.font.TextBox;
import org.copra2d.internal.font.TextLayout;
import org.copra2d.internal.font.TextStyle;
import org.copra2d.internal.math.Checks;
import org.copra2d.math.Size;
import org.copra2d.render.Font;
import org.copra2d.render.ShapedText;
import org.copra2d.text.TextBuffer.Change;

/**
 * A text that is laid out in a font, for a node that draws text itself. A {@link Label} shows one. Its size and its
 * {@linkplain #getGlyphs glyphs} are up to date after every change, and need no window. One thread may use it at a time.
 */
public final class TextBlock {
    /** The most characters in a text. */
    public static final int MAX_LENGTH = 100_000;

    /** The largest font size, in points. */
    public static final int MAX_FONT_SIZE = TextStyle.MAX_SIZE;

    private static final Size NO_BOX = new Size(0, 0);

    private final TextBuffer text;
    private TextLayout layout;
    private TextStyle style;
    private TextBox box;
    private Overflow overflow = Overflow.VISIBLE;

    private Font font;
    private float fontSize;
    private TextAlignment alignment = TextAlignment.LEFT;
    private VerticalAlignment verticalAlignment = VerticalAlignment.TOP;
    private Size dimensions = NO_BOX;
    private boolean wrapEnabled = true;
    private boolean breakingWords;
    private float maxLineWidth;
    private float lineHeight;
    private float lineSpacing;
    private float letterSpacing;

    /**
     * Lays a text out, with {@code fontSize} points to an em.
     *
     * @throws IllegalArgumentException if the string is longer than {@link #MAX_LENGTH}, or the size is not above 0 and
     *     at most {@link #MAX_FONT_SIZE}
     */
    public TextBlock(CharSequence string, Font font, float fontSize) {
        text = new TextBuffer(string);
        this.font = checkFont(font);
        this.fontSize = checkFontSize(fontSize);
        style = newStyle();
        box = newBox();
        layout = new TextLayout(style, text.length);
        layOut();
    }

    /** Returns the text. */
    public String getString() {
        return text.toString();
    }

    /**
     * Copies a text in place of the old one, and tells whether they differ. A short text that is like those before it
     * makes no garbage.
     *
     * @throws IllegalArgumentException if it is longer than {@link #MAX_LENGTH}
     */
    public boolean setString(CharSequence newString) {
        Change change = text.set(newString);
        if (change == Change.OTHER || (change == Change.DIGITS && !layout.replaceDigits(text.chars))) {
            layOut();
        }
        return change != Change.NONE;
    }

    /** Returns the number of Unicode characters in the text. */
    public int getStringLength() {
        return Character.codePointCount(text.chars, 0, text.length);
    }

    /** Returns what to draw, with the block's lower left corner as its origin. Ask again after a change. */
    public ShapedText getGlyphs() {
        return layout.glyphs();
    }

    /** Returns the width in points of the longest line or of the box, or 0 for an empty text. */
    public float getWidth() {
        return layout.width();
    }

    /** Returns the height in points of the lines or of the box, or 0 for an empty text. */
    public float getHeight() {
        return layout.height();
    }

    /** Returns the number of lines after wrapping, which is 0 for an empty text. */
    public int getLineCount() {
        return layout.lineCount();
    }

    /** Returns the font. */
    public Font getFont() {
        return font;
    }

    /** Changes the font, and keeps the font size. */
    public void setFont(Font newFont) {
        font = checkFont(newFont);
        style = newStyle();
        // The old layout's spare room may still refer to the old font.
        layout = new TextLayout(style, text.length);
        layOut();
    }

    /** Returns the points to an em. */
    public float getFontSize() {
        return fontSize;
    }

    /**
     * Changes the points to an em. Each size is drawn afresh, so animate the scale instead.
     *
     * @throws IllegalArgumentException if it is not above 0 and at most {@link #MAX_FONT_SIZE}
     */
    public void setFontSize(float newFontSize) {
        fontSize = checkFontSize(newFontSize);
        restyle();
    }

    /** Returns the points to an em that are drawn, which {@link Overflow#SHRINK} may have made fewer. */
    public float getDrawnFontSize() {
        return layout.glyphs().style().size();
    }

    /** Returns the alignment, which starts as {@link TextAlignment#LEFT}. */
    public TextAlignment getAlignment() {
        return alignment;
    }

    /** Sets how the lines line up with each other, or in the box. */
    public void setAlignment(TextAlignment newAlignment) {
        alignment = requireNonNull(newAlignment, "alignment is null");
        restyle();
    }

    /** Returns where the lines go in the box, which starts as {@link VerticalAlignment#TOP}. */
    public VerticalAlignment getVerticalAlignment() {
        return verticalAlignment;
    }

    /** Sets where the lines go in a box that has a height. */
    public void setVerticalAlignment(VerticalAlignment newAlignment) {
        verticalAlignment = requireNonNull(newAlignment, "alignment is null");
        restyle();
    }

    /** Returns the box's size in points, at first 0 by 0. */
    public Size getDimensions() {
        return dimensions;
    }

    /**
     * Gives the text a box, which is the block's size unless the text is empty. A side of 0 is the text's own. Lines
     * wrap at the box's width, whatever {@link #setMaxLineWidth} says.
     *
     * @throws IllegalArgumentException if a side is negative or not finite
     */
    public void setDimensions(float width, float height) {
        dimensions = new Size(Checks.length("width", width), Checks.length("height", height));
        restyle();
    }

    /** Returns what becomes of text that is too large for the box, at first {@link Overflow#VISIBLE}. */
    public Overflow getOverflow() {
        return overflow;
    }

    /** Sets what becomes of text that is too large for the box. */
    public void setOverflow(Overflow newOverflow) {
        overflow = requireNonNull(newOverflow, "overflow is null");
        restyle();
    }

    /** Tells whether lines wrap at the box's width or the most that is set, as they do at first. */
    public boolean isWrapEnabled() {
        return wrapEnabled;
    }

    /** With false, only a line break in the text starts a line. */
    public void setWrapEnabled(boolean wrap) {
        wrapEnabled = wrap;
        restyle();
    }

    /** With true, wrapping fills each line to its last character that fits, even within a word. */
    public void setBreakingWords(boolean breakWords) {
        breakingWords = breakWords;
        restyle();
    }

    /** Returns the width in points at which lines wrap, or 0 if they do not, as at first. */
    public float getMaxLineWidth() {
        return maxLineWidth;
    }

    /**
     * Wraps lines so that none is wider than this many points, or stops wrapping if it is 0. The block is still
     * as wide as the longest line.
     *
     * @throws IllegalArgumentException if it is negative or not finite
     */
    public void setMaxLineWidth(float width) {
        maxLineWidth = Checks.length("width", width);
        restyle();
    }

    /** Returns the points that one line takes, which are the font's own unless they have been set. */
    public float getLineHeight() {
        return (float) style.heightOfLine();
    }

    /**
     * Sets the points that one line takes, or with 0 leaves them to the font. The letters hang from the line's top.
     *
     * @throws IllegalArgumentException if it is negative, above {@link #MAX_FONT_SIZE} or NaN
     */
    public void setLineHeight(float height) {
        lineHeight = checkSpacing("height", Checks.length("height", height));
        restyle();
    }

    /** Returns the points that are added between lines, at first 0. */
    public float getLineSpacing() {
        return lineSpacing;
    }

    /**
     * Adds this many points to the font's own distance between lines. A negative number brings them closer.
     *
     * @throws IllegalArgumentException if it is further from 0 than {@link #MAX_FONT_SIZE}, or NaN
     */
    public void setLineSpacing(float spacing) {
        lineSpacing = checkSpacing("spacing", spacing);
        restyle();
    }

    /** Returns the points that are added after each character, at first 0. */
    public float getLetterSpacing() {
        return letterSpacing;
    }

    /** Like {@link #setLineSpacing}, after each character. */
    public void setLetterSpacing(float spacing) {
        letterSpacing = checkSpacing("spacing", spacing);
        restyle();
    }

    TextLayout layout() {
        return layout;
    }

    /** Returns the index by which the layout's glyphs know a Unicode character of the text. */
    int indexOf(int character) {
        return layout.indexAfter(text.chars, Character.offsetByCodePoints(text.chars, 0, text.length, 0, character));
    }

    private TextStyle newStyle() {
        return new TextStyle(Fonts.chainOf(font), fontSize, lineHeight, lineSpacing, letterSpacing);
    }

    private TextBox newBox() {
        float wrapWidth = dimensions.width() > 0 ? dimensions.width() : maxLineWidth;
        return new TextBox(
                dimensions.width(),
                dimensions.height(),
                wrapEnabled ? wrapWidth : 0,
                breakingWords,
                alignment.share,
                verticalAlignment.share);
    }

    private void restyle() {
        style = newStyle();
        box = newBox();
        layOut();
    }

    private void layOut() {
        if (overflow == Overflow.SHRINK) {
            layout.shrinkToFit(text.chars, text.length, style, box);
        } else {
            layout.set(text.chars, text.length, style, box);
        }
        if (overflow == Overflow.CLAMP) {
            layout.clamp();
        }
    }

    private static float checkSpacing(String name, float points) {
        if (!(Math.abs(points) <= MAX_FONT_SIZE)) {
            throw new IllegalArgumentException(
                    name + " must be " + -MAX_FONT_SIZE + " to " + MAX_FONT_SIZE + ", but is " + points);
        }
        return points;
    }

    private static Font checkFont(Font font) {
        Fonts.chainOf(font);
        return font;
    }

    private static float checkFontSize(float fontSize) {
        if (!(fontSize > 0 && fontSize <= MAX_FONT_SIZE)) {
            throw new IllegalArgumentException(
                    "fontSize must be above 0 and at most " + MAX_FONT_SIZE + ", but is " + fontSize);
        }
        return fontSize;
    }
}
