package org.copra2d.internal.font;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The top and the bottom of a font's lines, and the gap between two, in the font's units. */
record LineMetrics(int ascent, int descent, int gap) {
    /** Takes the first of the places where a font can state them that makes sense, or returns null. */
    static @Nullable LineMetrics read(Table hhea, Table os2, Table head) {
        LineMetrics usual = new LineMetrics(hhea.s16(4), hhea.s16(6), hhea.s16(8));
        LineMetrics typographic = new LineMetrics(os2.s16(68), os2.s16(70), os2.s16(72));
        LineMetrics windows = new LineMetrics(os2.s16(74), -Math.abs(os2.s16(76)), 0);
        LineMetrics allGlyphs = new LineMetrics(head.s16(42), head.s16(38), 0);
        return Stream.of(usual, typographic, windows, allGlyphs)
                .filter(metrics -> metrics.ascent > metrics.descent)
                .findFirst()
                .orElse(null);
    }
}
