package org.copra2d.internal.font;

import java.io.IOException;
import java.util.Map;
import java.util.Set;

/** What a font's tables say about its glyphs in colour, which the back end draws. */
final class ColorTables {
    private ColorTables() {}

    /** Tells whether there are glyphs of coloured layers, or pictures. */
    static boolean hasColor(Set<String> tags) {
        return tags.contains("COLR") || hasPictures(tags);
    }

    static boolean hasPictures(Set<String> tags) {
        return (tags.contains("CBDT") && tags.contains("CBLC")) || tags.contains("sbix");
    }

    /** Refuses a font whose colour glyphs would all be blank, as they are of a kind that is not drawn. */
    static void checkDrawable(Map<String, Table> tables, boolean longOffsets) throws IOException {
        Table layers = tables.getOrDefault("COLR", Table.EMPTY);
        if (layers.u16(2) > 0 || hasPictures(tables.keySet()) || !tables.containsKey("glyf")) {
            return;
        }
        Table offsets = tables.getOrDefault("loca", Table.EMPTY);
        Table painted = layers.u16(0) == 1 ? layers.from(layers.u32(14)) : Table.EMPTY;
        Table svg = tables.getOrDefault("SVG ", Table.EMPTY);
        Table documents = svg.from(svg.u32(2));
        // A font that has plain outlines for other programs has one for its last colour glyph too.
        long last;
        if (painted.u32(0) > 0) {
            last = painted.u16(6 * painted.u32(0) - 2);
        } else if (documents.u16(0) > 0) {
            last = documents.u16(12L * documents.u16(0) - 8);
        } else {
            return;
        }
        boolean blank = longOffsets
                ? offsets.u32(4 * last) == offsets.u32(4 * last + 4)
                : offsets.u16(2 * last) == offsets.u16(2 * last + 2);
        if (blank) {
            throw new IOException("the font's colour glyphs are only in COLR version 1 or SVG, which are not supported;"
                    + " use its edition with bitmaps (CBDT) or plain layers (COLR version 0)");
        }
    }
}
