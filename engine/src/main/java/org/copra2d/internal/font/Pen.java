package org.copra2d.internal.font;

import java.util.Arrays;
import org.copra2d.platform.TextShaper;
import org.jspecify.annotations.Nullable;

/** Moves along a line of a paragraph, and places the glyphs of one run after another. */
final class Pen implements TextShaper.Sink {
    private static final double NARROW_SPACE = 0.25;
    private static final char EM_SPACE = 0x2003;
    private static final char IDEOGRAPHIC_SPACE = 0x3000;

    /** The ems from where the line starts. While a run is written, {@link #units} are yet to be added. */
    double x;

    /** In ems, as are the advances. */
    double letterSpacing;

    /** If there is one, it gains at each index of the whole text how far that {@code char} moves the pen. */
    double @Nullable [] advances;

    private final Paragraph paragraph;
    private final PlacedGlyphs out;
    private Typeface face;
    private double unitsPerEm;
    private double size;
    private double pointsPerUnit;
    private long units;

    Pen(Paragraph paragraph, PlacedGlyphs out) {
        this.paragraph = paragraph;
        this.out = out;
        face = out.style().fonts().first();
        unitsPerEm = face.unitsPerEm();
    }

    /** Shapes and places a part of a run, which is not empty. */
    void write(char[] text, int start, int end, Run run) {
        if (face != run.face) {
            face = run.face;
            unitsPerEm = face.unitsPerEm();
        }
        out.useFace(face);
        size = out.style().size();
        pointsPerUnit = size / unitsPerEm;
        units = 0;
        double startX = x;
        int startCount = out.count();
        if (!face.cache.shape(text, start, end, run, this)) {
            x = startX;
            units = 0;
            out.truncate(startCount);
            if (advances != null) {
                Arrays.fill(advances, start, end, 0);
            }
            face.shape(text, start, end, run, this);
        }
        x += units / unitsPerEm;
    }

    @Override
    public void add(int glyph, int at, int advance, int offsetX, int offsetY) {
        boolean space = paragraph.isBareSpace(at);
        if (!space) {
            double width = glyph == Typeface.MISSING ? TextLayout.MISSING_WIDTH * size : advance * pointsPerUnit;
            out.add(glyph, at, x * size + (units + offsetX) * pointsPerUnit, offsetY * pointsPerUnit, width);
        }
        boolean stated = glyph != Typeface.MISSING && (!space || paragraph.text[at] == ' ');
        if (stated && letterSpacing == 0 && advances == null) {
            units += advance;
        } else {
            move(glyph, at, advance, space);
        }
    }

    /** Moves on by what may be no whole number of units. */
    private void move(int glyph, int at, int stated, boolean space) {
        char character = paragraph.text[at];
        double own = stated / unitsPerEm;
        double advance = own;
        if (space) {
            advance = face.hasGlyph(character) ? own : widthOfAbsentSpace(character);
        } else if (glyph == Typeface.MISSING) {
            advance = TextLayout.MISSING_WIDTH;
        }
        // A mark takes no room of its own.
        advance += advance == 0 ? 0 : letterSpacing;
        if (advances != null) {
            advances[at] += advance;
        }
        // A line has the same width to the last bit whether or not it is being wrapped.
        units += stated;
        x += advance - own;
    }

    private double widthOfAbsentSpace(char space) {
        if (space == EM_SPACE || space == IDEOGRAPHIC_SPACE) {
            return 1;
        }
        return face.hasGlyph(' ') ? face.advance(face.glyphOf(' ')) / unitsPerEm : NARROW_SPACE;
    }
}
