package org.copra2d.internal.font;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Turns text into glyphs and their places, in points from the lower left corner of its box. The result depends only on
 * the text, the style, the box and the fonts, never on a window, its scale or hinting. It takes O(n), on any one thread.
 * Each text reuses the memory of the last, so a text like it makes no garbage.
 */
public final class TextLayout {
    /** The ems that a character takes if no font has it. */
    public static final float MISSING_WIDTH = 0.625f;

    private final PlacedGlyphs glyphs;
    private final Paragraph paragraph;

    // Made when a text first needs them.
    private @Nullable TidyText tidy;
    private @Nullable LineWrapper wrapper;
    private @Nullable IntPredicate insideBox;

    private float width;
    private float height;
    private int lineCount;
    private boolean fits;

    /** Makes a layout of no text, with room for some characters. */
    public TextLayout(TextStyle style, int capacity) {
        glyphs = new PlacedGlyphs(style, capacity);
        paragraph = new Paragraph(glyphs);
    }

    /** Lays text out. */
    public TextLayout(String text, TextStyle style, TextBox box) {
        this(style, text.length());
        set(text.toCharArray(), text.length(), style, box);
    }

    /** Lays out the first {@code length} chars of a text. */
    public void set(char[] text, int length, TextStyle style, TextBox box) {
        paragraph.pen.tabular = true;
        layOut(text, length, style, box);
    }

    /**
     * Follows a change of the text in which only digits took the place of digits, if that moves nothing. If it returns
     * false, the text must be laid out.
     */
    public boolean replaceDigits(char[] text) {
        return paragraph.pen.tabular && glyphs.replaceDigits(text);
    }

    private void layOut(char[] text, int length, TextStyle style, TextBox box) {
        glyphs.clear(style, box.alignX());
        if (paragraph.setIfSimple(text, 0, length)) {
            addLines(box);
        } else {
            addParagraphs(text, length, box);
        }
        double widest = glyphs.widest();
        double tall = style.heightOfLine() + (glyphs.lineCount() - 1) * style.pitch();
        double boxWidth = box.width() > 0 ? box.width() : widest;
        double boxHeight = box.height() > 0 ? box.height() : tall;
        double top = boxHeight - box.alignY() * (boxHeight - tall);
        glyphs.moveBy((float) (box.alignX() * boxWidth), (float) (top - style.ascent()));
        width = length == 0 ? 0 : (float) boxWidth;
        height = length == 0 ? 0 : (float) boxHeight;
        lineCount = length == 0 ? 0 : glyphs.lineCount();
        fits = (float) widest <= (float) boxWidth && (float) tall <= (float) boxHeight;
    }

    /** Lays text out as few whole points smaller as fit it in the box, or else as small as that allows. */
    public void shrinkToFit(char[] text, int length, TextStyle style, TextBox box) {
        set(text, length, style, box);
        int most = (int) Math.ceil(style.size()) - 1;
        if (fits || most == 0) {
            return;
        }
        int fewest = 1;
        while (fewest < most) {
            int middle = (fewest + most) / 2;
            layOut(text, length, style.smallerBy(middle), box);
            if (fits) {
                most = middle;
            } else {
                fewest = middle + 1;
            }
        }
        layOut(text, length, style.smallerBy(fewest), box);
    }

    /** Drops the glyphs whose middles are outside the box. */
    public void clamp() {
        if (insideBox == null) {
            insideBox = this::isInsideBox;
        }
        int all = glyphs.count();
        glyphs.select(glyphs, insideBox);
        // A digit that was dropped cannot be asked for its font.
        paragraph.pen.tabular &= glyphs.count() == all;
    }

    /** Returns the {@link PlacedGlyphs#at} of what follows the first {@code length} chars of a text. */
    public int indexAfter(char[] text, int length) {
        return paragraph.setIfSimple(text, 0, length) ? length : tidied(text, length).length;
    }

    /** Returns the glyphs, which change with the next text. */
    public PlacedGlyphs glyphs() {
        return glyphs;
    }

    /** Returns the box's width, or 0 for no text. */
    public float width() {
        return width;
    }

    /** Returns the box's height, or 0 for no text. */
    public float height() {
        return height;
    }

    /** Returns the number of lines after wrapping, or 0 for no text. */
    public int lineCount() {
        return lineCount;
    }

    private boolean isInsideBox(int glyph) {
        float x = glyphs.middleX(glyph);
        float y = glyphs.middleY(glyph);
        return x >= 0 && x <= width && y >= 0 && y <= height;
    }

    private TidyText tidied(char[] text, int length) {
        if (tidy == null) {
            tidy = new TidyText();
        }
        tidy.set(text, length, glyphs.style().fonts());
        return tidy;
    }

    private void addParagraphs(char[] text, int length, TextBox box) {
        TidyText tidied = tidied(text, length);
        // Glyphs know their characters by their places in the tidied text.
        paragraph.pen.tabular &= Arrays.equals(text, 0, length, tidied.chars, 0, tidied.length);
        int start = 0;
        for (int at = 0; at <= tidied.length; at++) {
            if (at == tidied.length || tidied.chars[at] == '\n') {
                paragraph.set(tidied.chars, start, at);
                addLines(box);
                start = at + 1;
            }
        }
    }

    private void addLines(TextBox box) {
        if (box.wrapWidth() == 0) {
            glyphs.endLine(paragraph.shape(0, paragraph.length(), null));
            return;
        }
        if (wrapper == null) {
            wrapper = new LineWrapper(paragraph, glyphs);
        }
        wrapper.addLines(glyphs.style().size(), box);
    }
}
