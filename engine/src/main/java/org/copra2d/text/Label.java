package org.copra2d.text;

import static java.util.Objects.requireNonNull;

import org.copra2d.math.Color;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.render.Font;
import org.copra2d.render.TextPaint;
import org.copra2d.scene.Node;
import org.copra2d.scene.Retained;
import org.jspecify.annotations.Nullable;

/**
 * A node that shows text in its colour, which starts as white, and is anchored at its middle. A line break in the text
 * starts a new line. A character that the font lacks comes from the built-in font or one of the system's. The content
 * size is the text's or its {@linkplain #setDimensions box}'s, with or without a window, and is up to date after every
 * change.
 */
public class Label extends Node {
    /** The most characters in a label. */
    public static final int MAX_LENGTH = TextBlock.MAX_LENGTH;

    /** The largest font size, in points. */
    public static final int MAX_FONT_SIZE = TextBlock.MAX_FONT_SIZE;

    final TextBlock text;
    TextPaint paint = TextPaint.PLAIN;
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
        text = new TextBlock(string, font, fontSize);
        setAnchorPoint(0.5f, 0.5f);
        textChanged();
    }

    /** Returns the text. */
    public String getString() {
        return text.getString();
    }

    /**
     * Changes the text. Setting the text that it already has costs only the comparison.
     *
     * @throws IllegalArgumentException if it is longer than {@link #MAX_LENGTH}
     */
    public void setString(String string) {
        setString((CharSequence) string);
    }

    /** Does the same with a copy of any characters, so that a {@code StringBuilder} can be reused with no garbage. */
    public void setString(CharSequence string) {
        checkThread();
        int extent = text.layout().glyphs().extentVersion();
        if (!text.setString(string)) {
            return;
        }
        boolean sameSize = getWidth() == text.getWidth() && getHeight() == text.getHeight();
        if (sameSize && letters == null && text.layout().glyphs().extentVersion() == extent) {
            invalidateDrawingInPlace();
        } else {
            textChanged();
        }
    }

    /** Returns the number of Unicode characters in the text. */
    public int getStringLength() {
        return text.getStringLength();
    }

    /** Returns the number of lines after wrapping, which is 0 for an empty text. */
    public int getLineCount() {
        return text.getLineCount();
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
        if (index < 0 || index >= text.getStringLength()) {
            return null;
        }
        if (letters == null) {
            letters = new Letters(this);
            setCascadeColorEnabled(true);
            setCascadeOpacityEnabled(true);
        }
        invalidateDrawing();
        return letters.get(index);
    }

    /** Returns the font. */
    public Font getFont() {
        return text.getFont();
    }

    /** Changes the font. See {@link TextBlock#setFont}. */
    public void setFont(Font font) {
        change(() -> text.setFont(font));
    }

    /** Returns the points to an em. */
    public float getFontSize() {
        return text.getFontSize();
    }

    /** Changes the points to an em; animate the scale instead. See {@link TextBlock#setFontSize}. */
    public void setFontSize(float fontSize) {
        change(() -> text.setFontSize(fontSize));
    }

    /** Returns the points to an em that are drawn, which {@link Overflow#SHRINK} may have made fewer. */
    public float getDrawnFontSize() {
        return text.getDrawnFontSize();
    }

    /** Returns how the lines line up. */
    public TextAlignment getAlignment() {
        return text.getAlignment();
    }

    /** Sets how the lines line up with each other, or in the box. See {@link TextBlock#setAlignment}. */
    public void setAlignment(TextAlignment alignment) {
        change(() -> text.setAlignment(alignment));
    }

    /** Returns where the lines go in the box. */
    public VerticalAlignment getVerticalAlignment() {
        return text.getVerticalAlignment();
    }

    /** Sets where the lines go in the box. See {@link TextBlock#setVerticalAlignment}. */
    public void setVerticalAlignment(VerticalAlignment alignment) {
        change(() -> text.setVerticalAlignment(alignment));
    }

    /** Returns the box's size in points. */
    public Size getDimensions() {
        return text.getDimensions();
    }

    /** Gives the label a box, which is its content size. See {@link TextBlock#setDimensions}. */
    public void setDimensions(float width, float height) {
        change(() -> text.setDimensions(width, height));
    }

    /** Returns what becomes of text that is too large for the box. */
    public Overflow getOverflow() {
        return text.getOverflow();
    }

    /** Sets what becomes of text that is too large for the box. See {@link TextBlock#setOverflow}. */
    public void setOverflow(Overflow overflow) {
        change(() -> text.setOverflow(overflow));
    }

    /** Tells whether lines wrap. */
    public boolean isWrapEnabled() {
        return text.isWrapEnabled();
    }

    /** Turns wrapping on or off. See {@link TextBlock#setWrapEnabled}. */
    public void setWrapEnabled(boolean wrap) {
        change(() -> text.setWrapEnabled(wrap));
    }

    /** Lets lines end within words. See {@link TextBlock#setBreakingWords}. */
    public void setBreakingWords(boolean breakWords) {
        change(() -> text.setBreakingWords(breakWords));
    }

    /** Returns the width in points at which lines wrap, or 0. */
    public float getMaxLineWidth() {
        return text.getMaxLineWidth();
    }

    /** Wraps lines at this many points, or not at all at 0. See {@link TextBlock#setMaxLineWidth}. */
    public void setMaxLineWidth(float width) {
        change(() -> text.setMaxLineWidth(width));
    }

    /** Returns the points that one line takes. */
    public float getLineHeight() {
        return text.getLineHeight();
    }

    /** Sets the points that one line takes, or with 0 the font's own. See {@link TextBlock#setLineHeight}. */
    public void setLineHeight(float height) {
        change(() -> text.setLineHeight(height));
    }

    /** Returns the points that are added between lines. */
    public float getLineSpacing() {
        return text.getLineSpacing();
    }

    /** Adds points between lines. See {@link TextBlock#setLineSpacing}. */
    public void setLineSpacing(float spacing) {
        change(() -> text.setLineSpacing(spacing));
    }

    /** Returns the points that are added after each character. */
    public float getLetterSpacing() {
        return text.getLetterSpacing();
    }

    /** Adds points after each character. See {@link TextBlock#setLetterSpacing}. */
    public void setLetterSpacing(float spacing) {
        change(() -> text.setLetterSpacing(spacing));
    }

    /** Returns the letters' own colour, which starts as white. */
    public Color getTextColor() {
        return paint.color();
    }

    /** Sets the letters' own colour, alpha included. The node's colour and opacity multiply it, and are not changed. */
    public void setTextColor(Color color) {
        setPaint(paint.withColor(color));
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
        setPaint(paint.withOutline(color, width));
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
        setPaint(paint.withShadow(requireNonNull(color, "color is null"), offset));
    }

    /** Takes the shadow away. */
    public void disableShadow() {
        setPaint(paint.withShadow(null, paint.shadowOffset()));
    }

    @Override
    @Retained
    protected void draw(Canvas canvas) {
        canvas.drawText(letters == null ? text.getGlyphs() : letters.rest, 0, 0, paint);
    }

    private void setPaint(TextPaint newPaint) {
        checkThread();
        paint = newPaint;
        invalidateDrawing();
        if (letters != null) {
            letters.repaint();
        }
    }

    private void change(Runnable setting) {
        checkThread();
        setting.run();
        textChanged();
    }

    private void textChanged() {
        invalidateDrawing();
        setContentSize(text.getWidth(), text.getHeight());
        if (letters != null) {
            letters.follow();
        }
    }
}
