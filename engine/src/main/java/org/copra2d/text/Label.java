package org.copra2d.text;

import static java.util.Objects.requireNonNull;

import org.copra2d.internal.font.TextLayout;
import org.copra2d.internal.font.TextStyle;
import org.copra2d.internal.math.Checks;
import org.copra2d.internal.render.Renderer;
import org.copra2d.math.Color;
import org.copra2d.render.Canvas;
import org.copra2d.render.Font;
import org.copra2d.scene.Node;

/**
 * A node that shows text in its colour, which starts as white, and is anchored at its middle. A line break in the text
 * starts a new line. A character that the font lacks comes from the built-in font or one of the system's. The content
 * size is the text's, with or without a window, and is up to date after every change.
 */
public class Label extends Node {
    /** The most characters in a label. */
    public static final int MAX_LENGTH = 100_000;

    /** The largest font size, in points. */
    public static final int MAX_FONT_SIZE = TextStyle.MAX_SIZE;

    private String string;
    private Font font;
    private float fontSize;
    private TextAlignment alignment = TextAlignment.LEFT;
    private float maxLineWidth;
    private float lineSpacing;
    private Color outlineColor = Color.BLACK;
    private float outlineWidth;
    private TextLayout layout;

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

    /** Returns the alignment, which starts as {@link TextAlignment#LEFT}. */
    public TextAlignment getAlignment() {
        return alignment;
    }

    /** Sets how the lines line up with each other. The anchor point says where the label as a whole goes. */
    public void setAlignment(TextAlignment newAlignment) {
        checkThread();
        alignment = requireNonNull(newAlignment, "alignment is null");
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
        if (!(Math.abs(spacing) <= MAX_FONT_SIZE)) {
            throw new IllegalArgumentException(
                    "spacing must be " + -MAX_FONT_SIZE + " to " + MAX_FONT_SIZE + ", but is " + spacing);
        }
        lineSpacing = spacing;
        layOut();
    }

    /** Returns the outline's colour, which starts as black. */
    public Color getOutlineColor() {
        return outlineColor;
    }

    /** Returns the outline's width in points, or 0 if there is none, as at first. */
    public float getOutlineWidth() {
        return outlineWidth;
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
        Checks.length("width", width);
        outlineColor = requireNonNull(color, "color is null");
        outlineWidth = width;
        layOut();
    }

    /** Takes the outline away. */
    public void disableOutline() {
        enableOutline(outlineColor, 0);
    }

    @Override
    protected void draw(Canvas canvas) {
        Renderer.of(canvas).drawText(layout);
    }

    private void layOut() {
        float share = switch (alignment) {
            case LEFT -> 0;
            case CENTER -> 0.5f;
            case RIGHT -> 1;
        };
        layout = new TextLayout(
                string,
                new TextStyle(
                        Fonts.chainOf(font),
                        fontSize,
                        share,
                        maxLineWidth,
                        lineSpacing,
                        outlineColor.toArgb(),
                        Math.min(outlineWidth, fontSize)));
        setContentSize(layout.width(), layout.height());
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
