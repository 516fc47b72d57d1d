package org.copra2d.internal.font;

import java.util.ArrayList;
import java.util.List;

/** A line's glyphs from left to right, in ems from where its baseline starts. */
final class GlyphLine {
    /** {@code at} is the index in the paragraph of the first {@code char} that the glyph stands for. */
    record Placed(Typeface face, int glyph, int at, double x, double y, double advance) {}

    /** Leaves out spaces. */
    final List<Placed> glyphs = new ArrayList<>();

    /** How far each {@code char} of the line moves the pen. A ligature is charged to its first. */
    final double[] advances;

    double width;

    /** The index in the whole text at which the line's paragraph starts. */
    int paragraphStart;

    GlyphLine(int chars) {
        advances = new double[chars];
    }
}
