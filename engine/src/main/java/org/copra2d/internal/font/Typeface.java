package org.copra2d.internal.font;

import java.util.List;
import org.copra2d.math.Rect;
import org.copra2d.platform.TextShaper;
import org.copra2d.render.Font;

/** One font file as layout sees it. Lengths are in ems unless they are whole, y points up, and any thread may ask. */
public abstract class Typeface implements Font {
    /** Stands for a character that the font lacks. Many fonts' own glyph for that is blank, which hides the fault. */
    public static final int MISSING = 0;

    final ShapeCache cache = new ShapeCache(this);
    private final FontChain alone = new FontChain(List.of(this));

    /** For the kinds of font. */
    protected Typeface() {}

    @Override
    public final boolean hasGlyph(int codePoint) {
        return glyphOf(codePoint) != MISSING;
    }

    /** Returns this font with no fallbacks of its own. */
    public final FontChain alone() {
        return alone;
    }

    /** Returns a box from the pen that holds any one glyph, or the empty box that stands for a missing one. */
    public abstract Rect bounds();

    /** Returns the character's glyph, or {@link #MISSING}. */
    protected abstract int glyphOf(int codePoint);

    /** Returns how many of the font's own units make an em. */
    protected abstract double unitsPerEm();

    /** Returns how many units a glyph moves the pen. */
    protected abstract int advance(int glyph);

    /** Returns how many units further the pen moves between two glyphs. */
    protected abstract int kerning(int left, int right);

    /** Returns the top of a line. */
    protected abstract double ascent();

    /** Returns the bottom of a line, which is below the baseline and so negative. */
    protected abstract double descent();

    /** Returns the room between one line's bottom and the next one's top. */
    protected abstract double lineGap();

    /** Returns the {@link #bounds} of a font whose own glyphs lie within these edges. */
    protected static Rect boundsAround(double left, double bottom, double right, double top) {
        float x = (float) Math.min(0, left);
        float y = (float) Math.min(0, bottom);
        return new Rect(x, y, (float) Math.max(1, right) - x, (float) Math.max(1, top) - y);
    }

    /** Tells whether it has glyphs in colours of their own, as a font of emoji does. */
    boolean hasColor() {
        return false;
    }

    /** Shapes a part of a run, which is not empty: here, into one glyph for each visible character, kerned in pairs. */
    void shape(char[] text, int start, int end, Run run, TextShaper.Sink sink) {
        boolean backwards = run.isRightToLeft();
        int previous = MISSING;
        int previousAt = -1;
        for (int done = 0; done < end - start; ) {
            int character = backwards
                    ? Character.codePointBefore(text, end - done, start)
                    : Character.codePointAt(text, start + done, end);
            int length = Character.charCount(character);
            int at = backwards ? end - done - length : start + done;
            done += length;
            if (!Characters.isInvisible(character)) {
                int glyph = glyphOf(backwards ? Characters.mirror(character) : character);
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

    /** See {@link TextShaper.Face#findIndependent}. */
    long findIndependent(char[] text, int start, int end, Run run) {
        return -1;
    }

    /** Tells whether each rule of position that starts at a glyph moves only it, and looks no further than the next. */
    boolean isPositionedInPairs(int glyph) {
        return true;
    }
}
