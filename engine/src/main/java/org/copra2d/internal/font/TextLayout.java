package org.copra2d.internal.font;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Text turned into glyphs and their places, in points from the lower left corner of its box. It depends only on the
 * text, the style, the box and the fonts, never on a window, its scale or hinting. It never changes, takes O(n) to make,
 * and can be made on any thread.
 */
public final class TextLayout {
    /** The ems that a character takes if no font has it. */
    public static final float MISSING_WIDTH = 0.625f;

    private static final String TAB = "    ";
    private static final Pattern LINE_END = Pattern.compile("\\R");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n]]");

    /** Sorting a letter's marks takes quadratic time, and no language puts nearly this many on one. */
    private static final Pattern TOO_MANY_MARKS = Pattern.compile("(\\p{M}{30})\\p{M}++");

    /**
     * One glyph to draw.
     *
     * @param number its index in the font, or {@link Typeface#MISSING}
     * @param at the {@linkplain #indexAfter index} of the first character that it stands for
     * @param x the pen's
     * @param y the baseline's
     * @param advance how far it moves the pen
     * @param middleY the middle of its line
     */
    public record Glyph(Typeface face, int number, int at, float x, float y, float advance, float middleY) {
        /** Returns the middle of the room that it takes in its line. */
        public float middleX() {
            return x + advance / 2;
        }

        Glyph moved(float dx, float dy) {
            return new Glyph(face, number, at, x + dx, y + dy, advance, middleY + dy);
        }
    }

    private final TextStyle style;
    private final Glyph[] glyphs;
    private final float width;
    private final float height;
    private final int lineCount;
    private final boolean fits;

    /** Lays text out. */
    public TextLayout(String text, TextStyle style, TextBox box) {
        this.style = style;
        List<GlyphLine> lines = linesOf(text, style, box);
        double size = style.size();
        double widest = 0;
        for (GlyphLine line : lines) {
            widest = Math.max(widest, line.width * size);
        }
        double tall = style.heightOfLine() + (lines.size() - 1) * style.pitch();
        double boxWidth = box.width() > 0 ? box.width() : widest;
        double boxHeight = box.height() > 0 ? box.height() : tall;
        width = text.isEmpty() ? 0 : (float) boxWidth;
        height = text.isEmpty() ? 0 : (float) boxHeight;
        lineCount = text.isEmpty() ? 0 : lines.size();
        fits = (float) widest <= (float) boxWidth && (float) tall <= (float) boxHeight;

        List<Glyph> placed = new ArrayList<>();
        double top = boxHeight - box.alignY() * (boxHeight - tall);
        for (GlyphLine line : lines) {
            double indent = box.alignX() * (boxWidth - line.width * size);
            double baseline = top - style.fonts().first().ascent() * size;
            for (GlyphLine.Placed glyph : line.glyphs) {
                placed.add(new Glyph(
                        glyph.face(),
                        glyph.glyph(),
                        line.paragraphStart + glyph.at(),
                        (float) (indent + glyph.x() * size),
                        (float) (baseline + glyph.y() * size),
                        (float) (glyph.advance() * size),
                        (float) (top - style.heightOfLine() / 2)));
            }
            top -= style.pitch();
        }
        glyphs = placed.toArray(Glyph[]::new);
    }

    private TextLayout(TextLayout whole, Glyph[] glyphs) {
        this.glyphs = glyphs;
        style = whole.style;
        width = whole.width;
        height = whole.height;
        lineCount = whole.lineCount;
        fits = whole.fits;
    }

    /** Lays text out as few whole points smaller as fit it in the box, or else as small as that allows. */
    public static TextLayout shrunkToFit(String text, TextStyle style, TextBox box) {
        int fewest = 0;
        int most = (int) Math.ceil(style.size()) - 1;
        while (fewest < most) {
            int middle = (fewest + most) / 2;
            if (new TextLayout(text, style.smallerBy(middle), box).fits) {
                most = middle;
            } else {
                fewest = middle + 1;
            }
        }
        return new TextLayout(text, style.smallerBy(fewest), box);
    }

    /** Returns the {@link Glyph#at} of what follows this start of a text. */
    public static int indexAfter(String start) {
        return tidy(start).length();
    }

    /** Returns a layout of the same size with only some of the glyphs, moved by (dx, dy). */
    public TextLayout select(Predicate<Glyph> wanted, float dx, float dy) {
        return new TextLayout(
                this,
                Arrays.stream(glyphs)
                        .filter(wanted)
                        .map(glyph -> glyph.moved(dx, dy))
                        .toArray(Glyph[]::new));
    }

    /** Returns a layout without the glyphs whose middles are outside the box. */
    public TextLayout clamped() {
        return select(g -> g.middleX() >= 0 && g.middleX() <= width && g.middleY >= 0 && g.middleY <= height, 0, 0);
    }

    /** Returns the style. */
    public TextStyle style() {
        return style;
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

    /** Returns the number of glyphs to draw, which leaves out spaces. */
    public int count() {
        return glyphs.length;
    }

    /** Returns a glyph. */
    public Glyph get(int index) {
        return glyphs[index];
    }

    private static String tidy(String text) {
        String bounded = TOO_MANY_MARKS.matcher(text).replaceAll("$1");
        // Many fonts have an accented letter but not its accent alone.
        String composed = Normalizer.normalize(bounded, Normalizer.Form.NFC).replace("\t", TAB);
        return CONTROL.matcher(LINE_END.matcher(composed).replaceAll("\n")).replaceAll("");
    }

    private static List<GlyphLine> linesOf(String text, TextStyle style, TextBox box) {
        List<GlyphLine> lines = new ArrayList<>();
        int start = 0;
        for (String part : tidy(text).split("\n", -1)) {
            int first = lines.size();
            Paragraph paragraph = new Paragraph(part, style.fonts(), style.letterSpacing() / style.size());
            new LineWrapper(paragraph, style.size(), box).addLinesTo(lines);
            for (GlyphLine line : lines.subList(first, lines.size())) {
                line.paragraphStart = start;
            }
            start += part.length() + 1;
        }
        return lines;
    }
}
