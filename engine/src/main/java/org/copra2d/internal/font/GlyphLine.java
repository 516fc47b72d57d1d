package org.copra2d.internal.font;

import java.util.ArrayList;
import java.util.List;

/** A line's glyphs from left to right, in ems from where its baseline starts. */
final class GlyphLine {
    record Placed(Typeface face, int glyph, double x, double y) {}

    /** Leaves out spaces. */
    final List<Placed> glyphs = new ArrayList<>();

    /** How far each {@code char} of the line moves the pen. A ligature is charged to its first. */
    final double[] advances;

    double width;

    GlyphLine(int chars) {
        advances = new double[chars];
    }
}
