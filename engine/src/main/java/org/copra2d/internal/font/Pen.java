package org.copra2d.internal.font;

import java.util.Arrays;
import org.copra2d.internal.font.ShapeCache.Outcome;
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

    /** Is cleared by a run that other digits might change the shape of. */
    boolean tabular;

    private final Paragraph paragraph;
    private final PlacedGlyphs out;
    private Typeface face;
    private double unitsPerEm;
    private float size;
    private float pointsPerUnit;
    /** How far the run has come. */
    private long units;

    /** {@link #x} in points. */
    private float points;

    /** Whether glyphs move the pen by just what their font says, and no one asks how far. */
    private boolean bare;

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
        pointsPerUnit = (float) (size / unitsPerEm);
        bare = letterSpacing == 0 && advances == null;
        double startX = x;
        moveTo(startX);
        int startCount = out.count();
        Outcome outcome = face.cache.shape(text, start, end, run, this);
        tabular &= outcome == Outcome.TABULAR || Characters.countDigits(text, start, end) == 0;
        if (outcome == Outcome.REFUSED) {
            moveTo(startX);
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
        if (bare && glyph != Typeface.MISSING && offsetY == 0 && !paragraph.isSpace(at)) {
            out.add(glyph, at, points + (units + offsetX) * pointsPerUnit, 0, advance * pointsPerUnit);
            units += advance;
        } else {
            addAny(glyph, at, advance, offsetX, offsetY);
        }
    }

    private void addAny(int glyph, int at, int stated, int offsetX, int offsetY) {
        char character = paragraph.text[at];
        double own = stated / unitsPerEm;
        double advance;
        if (paragraph.isSpace(at) && !paragraph.continuesClusterAt(at - paragraph.offset + 1)) {
            boolean present = character == ' ' ? glyph != Typeface.MISSING : face.hasGlyph(character);
            advance = present ? own : widthOfAbsentSpace(character);
        } else {
            advance = glyph == Typeface.MISSING ? TextLayout.MISSING_WIDTH : own;
            float width = glyph == Typeface.MISSING ? TextLayout.MISSING_WIDTH * size : stated * pointsPerUnit;
            out.add(glyph, at, points + (units + offsetX) * pointsPerUnit, offsetY * pointsPerUnit, width);
        }
        // A mark takes no room of its own.
        advance += advance == 0 ? 0 : letterSpacing;
        if (advances != null) {
            advances[at] += advance;
        }
        // Only the difference goes into x, so a line is the same to the last bit whether or not it is being wrapped.
        units += stated;
        x += advance - own;
        points = (float) (x * size);
    }

    private void moveTo(double ems) {
        x = ems;
        points = (float) (ems * size);
        units = 0;
    }

    private double widthOfAbsentSpace(char space) {
        if (space == EM_SPACE || space == IDEOGRAPHIC_SPACE) {
            return 1;
        }
        return face.hasGlyph(' ') ? face.advance(face.glyphOf(' ')) / unitsPerEm : NARROW_SPACE;
    }
}
