package org.copra2d.text;

import static java.util.Objects.requireNonNull;

import org.copra2d.internal.font.TextBox;
import org.copra2d.internal.font.TextLayout;
import org.copra2d.internal.font.TextPaint;
import org.copra2d.internal.font.TextStyle;
import org.copra2d.internal.math.Checks;
import org.copra2d.internal.render.Renderer;
import org.copra2d.math.Color;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.render.Font;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * A node that shows text in its colour, which starts as white, and is anchored at its middle. A line break in the text
 * starts a new line. A character that the font lacks comes from the built-in font or one of the system's. The content
 * size is the text's or its {@linkplain #setDimensions box}'s, with or without a window, and is up to date after every
 * change.
 */
public class Label extends Node {
    /** The most characters in a label. */
    public static final int MAX_LENGTH = 100_000;

    /** The largest font size, in points. */
    public static final int MAX_FONT_SIZE = TextStyle.MAX_SIZE;

    TextPaint paint = TextPaint.PLAIN;
    private String string;
    private Font font;
    private float fontSize;
    private TextAlignment alignment = TextAlignment.LEFT;
    private VerticalAlignment verticalAlignment = VerticalAlignment.TOP;
    private Size dimensions = new Size(0, 0);
    private Overflow overflow = Overflow.VISIBLE;
    private boolean wrapEnabled = true;
    private boolean breakingWords;
    private float maxLineWidth;
    private float lineHeight;
    private float lineSpacing;
    private float letterSpacing;
    private TextLayout layout;

    /** The layout, less what letters draw. */
    private TextLayout drawn;

    private @Nullable Letters letters;

    /** Makes a label in the built-in font, Roboto Regular. See {@link #Label(String, Font, float)}. */
    public Label(String string, float fontSize) {
        this(string, Fonts.builtIn(), fontSize);
    }

    /** Makes a label in a bitmap font at that font's own size. See {@link #Label(String, Font, float)}. */
    public Label(String string, BitmapFont font) {
        this(string, font, requireNonNull(font, "font is null").getSize());
    }

    /**
     * Makes a label.
     *
     * @param fontSize the points to an em
     * @throws IllegalArgumentException if the string is longer than {@link #MAX_LENGTH}, or the size is not above 0 and
     *     at most {@link #MAX_FONT_SIZE}
     */
    public Label(String string, Font font, float fontSize) {
        this.string = checkString(string);
        this.font = checkFont(font);
        this.fontSize = checkFontSize(fontSize);
        setAnchorPoint(0.5f, 0.5f);
        layOut();
    }

    /** Returns the text. */
    public String getString() {
        return string;
    }

    /**
     * Changes the text. Setting the text that it already has costs only the comparison.
     *
     * @throws IllegalArgumentException if it is longer than {@link #MAX_LENGTH}
     */
    public void setString(String newString) {
        checkThread();
        if (!string.equals(newString)) {
            string = checkString(newString);
            layOut();
        }
    }

    /** Returns the number of Unicode characters in the text. */
    public int getStringLength() {
        return string.codePointCount(0, string.length());
    }

    /** Returns the number of lines after wrapping, which is 0 for an empty text. */
    public int getLineCount() {
        return layout.lineCount();
    }

    /**
     * Returns a child that draws one character, so that it can be moved or tinted on its own. It is anchored at its
     * middle, and goes back to its place when the layout changes. The label's colour and opacity cascade from then on.
     *
     * @param index counts Unicode characters from 0
     * @return null for a space, for the later characters of a ligature, and outside the text
     */
    public @Nullable Node getLetter(int index) {
        checkThread();
        if (index < 0 || index >= getStringLength()) {
            return null;
        }
        if (letters == null) {
            letters = new Letters(this);
            setCascadeColorEnabled(true);
            setCascadeOpacityEnabled(true);
        }
        Node letter = letters.get(index, layout);
        drawn = letters.rest(layout);
        return letter;
    }

    /** Returns the font. */
    public Font getFont() {
        return font;
    }

    /** Changes the font, and keeps the font size. */
    public void setFont(Font newFont) {
        checkThread();
        font = checkFont(newFont);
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
        checkThread();
        fontSize = checkFontSize(newFontSize);
        layOut();
    }

    /** Returns the points to an em that are drawn, which {@link Overflow#SHRINK} may have made fewer. */
    public float getDrawnFontSize() {
        return layout.style().size();
    }

    /** Returns the alignment, which starts as {@link TextAlignment#LEFT}. */
    public TextAlignment getAlignment() {
        return alignment;
    }

    /** Sets how the lines line up with each other, or in the box. The anchor point says where the label as a whole goes. */
    public void setAlignment(TextAlignment newAlignment) {
        checkThread();
        alignment = requireNonNull(newAlignment, "alignment is null");
        layOut();
    }

    /** Returns where the lines go in the box, which starts as {@link VerticalAlignment#TOP}. */
    public VerticalAlignment getVerticalAlignment() {
        return verticalAlignment;
    }

    /** Sets where the lines go in a box that has a height. */
    public void setVerticalAlignment(VerticalAlignment newAlignment) {
        checkThread();
        verticalAlignment = requireNonNull(newAlignment, "alignment is null");
        layOut();
    }

    /** Returns the box's size in points, at first 0 by 0. */
    public Size getDimensions() {
        return dimensions;
    }

    /**
     * Gives the label a box, which is its content size unless the text is empty. A side of 0 is the text's own. Lines
     * wrap at the box's width, whatever {@link #setMaxLineWidth} says.
     *
     * @throws IllegalArgumentException if a side is negative or not finite
     */
    public void setDimensions(float width, float height) {
        checkThread();
        dimensions = new Size(Checks.length("width", width), Checks.length("height", height));
        layOut();
    }

    /** Returns what becomes of text that is too large for the box, at first {@link Overflow#VISIBLE}. */
    public Overflow getOverflow() {
        return overflow;
    }

    /** Sets what becomes of text that is too large for the box. */
    public void setOverflow(Overflow newOverflow) {
        checkThread();
        overflow = requireNonNull(newOverflow, "overflow is null");
        layOut();
    }

    /** Tells whether lines wrap at the box's width or the most that is set, as they do at first. */
    public boolean isWrapEnabled() {
        return wrapEnabled;
    }

    /** With false, only a line break in the text starts a line. */
    public void setWrapEnabled(boolean wrap) {
        checkThread();
        wrapEnabled = wrap;
        layOut();
    }

    /** With true, wrapping fills each line to its last character that fits, even within a word. */
    public void setBreakingWords(boolean breakWords) {
        checkThread();
        breakingWords = breakWords;
        layOut();
    }

    /** Returns the width in points at which lines wrap, or 0 if they do not, as at first. */
    public float getMaxLineWidth() {
        return maxLineWidth;
    }

    /**
     * Wraps lines so that none is wider than this many points, or stops wrapping if it is 0. The content size is still
     * as wide as the longest line.
     *
     * @throws IllegalArgumentException if it is negative or not finite
     */
    public void setMaxLineWidth(float width) {
        checkThread();
        maxLineWidth = Checks.length("width", width);
        layOut();
    }

    /** Returns the points that one line takes, which are the font's own unless they have been set. */
    public float getLineHeight() {
        return (float) style().heightOfLine();
    }

    /**
     * Sets the points that one line takes, or with 0 leaves them to the font. The letters hang from the line's top.
     *
     * @throws IllegalArgumentException if it is negative, above {@link #MAX_FONT_SIZE} or NaN
     */
    public void setLineHeight(float height) {
        checkThread();
        lineHeight = checkSpacing("height", Checks.length("height", height));
        layOut();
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
        checkThread();
        lineSpacing = checkSpacing("spacing", spacing);
        layOut();
    }

    /** Returns the points that are added after each character, at first 0. */
    public float getLetterSpacing() {
        return letterSpacing;
    }

    /** Like {@link #setLineSpacing}, after each character. */
    public void setLetterSpacing(float spacing) {
        checkThread();
        letterSpacing = checkSpacing("spacing", spacing);
        layOut();
    }

    /** Returns the letters' own colour, which starts as white. */
    public Color getTextColor() {
        return paint.color();
    }

    /** Sets the letters' own colour, alpha included. The node's colour and opacity multiply it, and are not changed. */
    public void setTextColor(Color color) {
        checkThread();
        paint = paint.withColor(requireNonNull(color, "color is null"));
    }

    /** Returns the outline's colour, which starts as black. */
    public Color getOutlineColor() {
        return paint.outlineColor();
    }

    /** Returns the outline's width in points, or 0 if there is none, as at first. */
    public float getOutlineWidth() {
        return paint.outlineWidth();
    }

    /**
     * Draws an outline behind the text. It fades with the label but keeps its own colour, and does not count in the
     * content size. The glyphs of a {@link BitmapFont} get none, since theirs is part of the picture.
     *
     * @param width the points that it reaches beyond each glyph; it is drawn no wider than the font size
     * @throws IllegalArgumentException if the width is negative or not finite
     */
    public void enableOutline(Color color, float width) {
        checkThread();
        paint = paint.withOutline(requireNonNull(color, "color is null"), Checks.length("width", width));
    }

    /** Takes the outline away. */
    public void disableOutline() {
        enableOutline(paint.outlineColor(), 0);
    }

    /** Returns the shadow's colour, or null if there is none, as at first. */
    public @Nullable Color getShadowColor() {
        return paint.shadowColor();
    }

    /** Returns the points from the text to its shadow. */
    public Vec2 getShadowOffset() {
        return paint.shadowOffset();
    }

    /**
     * Draws a sharp copy of the text behind it, {@code offset} points away. It is coloured and measured as an outline is.
     *
     * @throws IllegalArgumentException if the offset is not finite
     */
    public void enableShadow(Color color, Vec2 offset) {
        checkThread();
        paint = paint.withShadow(requireNonNull(color, "color is null"), Checks.finite("offset", offset));
    }

    /** Takes the shadow away. */
    public void disableShadow() {
        checkThread();
        paint = paint.withShadow(null, paint.shadowOffset());
    }

    @Override
    protected void draw(Canvas canvas) {
        Renderer.of(canvas).drawText(drawn, paint);
    }

    private TextStyle style() {
        return new TextStyle(Fonts.chainOf(font), fontSize, lineHeight, lineSpacing, letterSpacing);
    }

    private void layOut() {
        float wrapWidth = dimensions.width() > 0 ? dimensions.width() : maxLineWidth;
        TextBox box = new TextBox(
                dimensions.width(),
                dimensions.height(),
                wrapEnabled ? wrapWidth : 0,
                breakingWords,
                alignment.share,
                verticalAlignment.share);
        layout = switch (overflow) {
            case VISIBLE -> new TextLayout(string, style(), box);
            case CLAMP -> new TextLayout(string, style(), box).clamped();
            case SHRINK -> TextLayout.shrunkToFit(string, style(), box);
        };
        drawn = layout;
        setContentSize(layout.width(), layout.height());
        if (letters != null) {
            letters.follow(layout);
            drawn = letters.rest(layout);
        }
    }

    private static float checkSpacing(String name, float points) {
        if (!(Math.abs(points) <= MAX_FONT_SIZE)) {
            throw new IllegalArgumentException(
                    name + " must be " + -MAX_FONT_SIZE + " to " + MAX_FONT_SIZE + ", but is " + points);
        }
        return points;
    }

    private static String checkString(String string) {
        if (requireNonNull(string, "string is null").length() > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "string must be at most " + MAX_LENGTH + " characters, but has " + string.length());
        }
        return string;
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
