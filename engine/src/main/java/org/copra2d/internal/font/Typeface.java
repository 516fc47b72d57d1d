package org.copra2d.internal.font;

import org.copra2d.render.Font;

/** One font file as layout sees it. Lengths are in ems, with y pointing up, and any thread may ask for them. */
public abstract class Typeface implements Font {
    /** Stands for a character that the font lacks. Many fonts' own glyph for that is blank, which hides the fault. */
    public static final int MISSING = 0;

    /** Takes glyphs as {@link org.copra2d.platform.TextShaper.Sink} does, but in ems. */
    interface Sink {
        void add(int glyph, int cluster, double advance, double offsetX, double offsetY);
    }

    /** For the kinds of font. */
    protected Typeface() {}

    @Override
    public final boolean hasGlyph(int codePoint) {
        return glyphOf(codePoint) != MISSING;
    }

    /** Returns the character's glyph, or {@link #MISSING}. */
    protected abstract int glyphOf(int codePoint);

    /** Returns how far a glyph moves the pen. */
    protected abstract double advance(int glyph);

    /** Returns how much further the pen moves between two glyphs. */
    protected abstract double kerning(int left, int right);

    /** Returns the top of a line. */
    protected abstract double ascent();

    /** Returns the bottom of a line, which is below the baseline and so negative. */
    protected abstract double descent();

    /** Returns the room between one line's bottom and the next one's top. */
    protected abstract double lineGap();

    /** Tells whether it has glyphs in colours of their own, as a font of emoji does. */
    boolean hasColor() {
        return false;
    }

    /** Gives the glyphs from left to right: one for each visible character, and kerned in pairs. */
    void shape(String text, boolean rightToLeft, Sink sink) {
        int previous = MISSING;
        int previousAt = -1;
        for (int done = 0; done < text.length(); ) {
            int character = rightToLeft ? text.codePointBefore(text.length() - done) : text.codePointAt(done);
            int length = Character.charCount(character);
            int at = rightToLeft ? text.length() - done - length : done;
            done += length;
            if (!Characters.isInvisible(character)) {
                int glyph = glyphOf(rightToLeft ? Characters.mirror(character) : character);
                if (previousAt >= 0) {
                    sink.add(previous, previousAt, advance(previous) + kerning(previous, glyph), 0, 0);
                }
                previous = glyph;
                previousAt = at;
            }
        }
        if (previousAt >= 0) {
            sink.add(previous, previousAt, advance(previous), 0, 0);
        }
    }
}
