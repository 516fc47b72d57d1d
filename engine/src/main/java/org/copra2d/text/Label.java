package org.copra2d.text;

import java.util.Objects;
import org.copra2d.internal.font.TextLayout;
import org.copra2d.internal.font.TrueTypeFont;
import org.copra2d.internal.render.Renderer;
import org.copra2d.render.Canvas;
import org.copra2d.render.Font;
import org.copra2d.scene.Node;

/**
 * A node that shows text in its colour, which starts as white, and is anchored at its middle. A line break in the text
 * starts a new line. The content size is the text's, with or without a window, and is up to date after every change.
 */
public class Label extends Node {
    /** The most characters in a label. */
    public static final int MAX_LENGTH = 100_000;

    /** The largest font size, in points. */
    public static final int MAX_FONT_SIZE = 10_000;

    private String string;
    private TextAlignment alignment = TextAlignment.LEFT;
    private TextLayout layout;

    /** Makes a label in the built-in font, Roboto Regular. See {@link #Label(String, Font, float)}. */
    public Label(String string, float fontSize) {
        this(string, TrueTypeFont.builtIn(), fontSize);
    }

    /**
     * Makes a label.
     *
     * @param fontSize the points to an em
     * @throws IllegalArgumentException if the string is longer than {@link #MAX_LENGTH}, or the size is not above 0 and
     *     at most {@link #MAX_FONT_SIZE}
     */
    public Label(String string, Font font, float fontSize) {
        this.layout = layOut(string, font, fontSize, alignment);
        this.string = string;
        setAnchorPoint(0.5f, 0.5f);
        setContentSize(layout.width(), layout.height());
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
            show(layOut(newString, getFont(), getFontSize(), alignment));
            string = newString;
        }
    }

    /** Returns the font. */
    public Font getFont() {
        return layout.font();
    }

    /** Changes the font. */
    public void setFont(Font font) {
        show(layOut(string, font, getFontSize(), alignment));
    }

    /** Returns the points to an em. */
    public float getFontSize() {
        return layout.size();
    }

    /**
     * Changes the points to an em. Each size is drawn afresh, so animate the scale instead.
     *
     * @throws IllegalArgumentException if it is not above 0 and at most {@link #MAX_FONT_SIZE}
     */
    public void setFontSize(float fontSize) {
        show(layOut(string, getFont(), fontSize, alignment));
    }

    /** Returns the alignment, which starts as {@link TextAlignment#LEFT}. */
    public TextAlignment getAlignment() {
        return alignment;
    }

    /** Sets how the lines line up with each other. The anchor point says where the label as a whole goes. */
    public void setAlignment(TextAlignment newAlignment) {
        show(layOut(string, getFont(), getFontSize(), Objects.requireNonNull(newAlignment, "alignment is null")));
        alignment = newAlignment;
    }

    @Override
    protected void draw(Canvas canvas) {
        Renderer.of(canvas).drawText(layout);
    }

    private void show(TextLayout changed) {
        checkThread();
        setContentSize(changed.width(), changed.height());
        layout = changed;
    }

    private static TextLayout layOut(String string, Font font, float fontSize, TextAlignment alignment) {
        if (Objects.requireNonNull(string, "string is null").length() > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "string must be at most " + MAX_LENGTH + " characters, but has " + string.length());
        }
        if (!(fontSize > 0 && fontSize <= MAX_FONT_SIZE)) {
            throw new IllegalArgumentException(
                    "fontSize must be above 0 and at most " + MAX_FONT_SIZE + ", but is " + fontSize);
        }
        if (!(Objects.requireNonNull(font, "font is null") instanceof TrueTypeFont own)) {
            throw new IllegalArgumentException("font must come from the Director's assets, but is " + font);
        }
        float share = switch (alignment) {
            case LEFT -> 0;
            case CENTER -> 0.5f;
            case RIGHT -> 1;
        };
        return new TextLayout(string, own, fontSize, share);
    }
}
