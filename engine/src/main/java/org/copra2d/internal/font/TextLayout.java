package org.copra2d.internal.font;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Text turned into glyphs and their places, in points from the lower left corner of its box. It depends only on the
 * text, the style and the fonts, never on a window, its scale or hinting. It never changes, takes O(n) to make, and can
 * be made on any thread.
 */
public final class TextLayout {
    /** The ems that a character takes if no font has it. */
    public static final float MISSING_WIDTH = 0.625f;

    private static final String TAB = "    ";
    private static final Pattern LINE_END = Pattern.compile("\\R");
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    /** Sorting a letter's marks takes quadratic time, and no language puts nearly this many on one. */
    private static final Pattern TOO_MANY_MARKS = Pattern.compile("(\\p{M}{30})\\p{M}++");

    private final TextStyle style;
    private final Typeface[] faces;
    private final int[] glyphs;
    private final float[] xs;
    private final float[] ys;
    private final float width;
    private final float height;

    /** Lays text out. */
    public TextLayout(String text, TextStyle style) {
        this.style = style;
        List<GlyphLine> lines = linesOf(text, style);
        int count = 0;
        double widest = 0;
        for (GlyphLine line : lines) {
            count += line.glyphs.size();
            widest = Math.max(widest, line.width);
        }
        faces = new Typeface[count];
        glyphs = new int[count];
        xs = new float[count];
        ys = new float[count];

        Typeface font = style.fonts().first();
        double size = style.size();
        double lineHeight = (font.ascent() - font.descent()) * size;
        double pitch = Math.max(0, lineHeight + font.lineGap() * size + style.lineSpacing());
        width = (float) (widest * size);
        height = text.isEmpty() ? 0 : (float) (lineHeight + (lines.size() - 1) * pitch);
        double baseline = (lines.size() - 1) * pitch - font.descent() * size;
        int index = 0;
        for (GlyphLine line : lines) {
            double indent = style.alignment() * (widest - line.width);
            for (GlyphLine.Placed placed : line.glyphs) {
                faces[index] = placed.face();
                glyphs[index] = placed.glyph();
                xs[index] = (float) ((indent + placed.x()) * size);
                ys[index++] = (float) (baseline + placed.y() * size);
            }
            baseline -= pitch;
        }
    }

    /** Returns the style. */
    public TextStyle style() {
        return style;
    }

    /** Returns the width of the longest line. */
    public float width() {
        return width;
    }

    /** Returns the distance from the first line's ascent to the last one's descent, or 0 for no text. */
    public float height() {
        return height;
    }

    /** Returns the number of glyphs to draw, which leaves out spaces. */
    public int count() {
        return glyphs.length;
    }

    /** Returns a glyph's font. */
    public Typeface face(int index) {
        return faces[index];
    }

    /** Returns a glyph's index in its font, or {@link Typeface#MISSING}. */
    public int glyph(int index) {
        return glyphs[index];
    }

    /** Returns the pen's x for a glyph. */
    public float x(int index) {
        return xs[index];
    }

    /** Returns the y of a glyph's baseline. */
    public float y(int index) {
        return ys[index];
    }

    private static List<GlyphLine> linesOf(String text, TextStyle style) {
        String bounded = TOO_MANY_MARKS.matcher(text).replaceAll("$1");
        // Many fonts have an accented letter but not its accent alone.
        String composed = Normalizer.normalize(bounded, Normalizer.Form.NFC).replace("\t", TAB);
        List<GlyphLine> lines = new ArrayList<>();
        for (String part : LINE_END.split(composed, -1)) {
            Paragraph paragraph = new Paragraph(CONTROL.matcher(part).replaceAll(""), style.fonts());
            new LineWrapper(paragraph, style.size(), style.maxLineWidth()).addLinesTo(lines);
        }
        return lines;
    }
}
