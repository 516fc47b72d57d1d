package org.copra2d.internal.font;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Tells which glyphs a font positions only singly or in pairs, from its {@code GPOS} and {@code kern} tables. It counts
 * every rule, in use or not, and answers no wherever it is in doubt.
 */
final class Positioning {
    private static final int SINGLE = 1;
    private static final int PAIR = 2;
    private static final int CONTEXT = 7;
    private static final int CHAINED_CONTEXT = 8;
    private static final int EXTENSION = 9;

    /** The flags with which a rule skips letters or ligatures. */
    private static final int SKIPS_LETTERS = 0x6;

    private static final int CROSS_STREAM = 0x4;
    private static final int MAX_SUBTABLES = 20_000;

    /** For each rule that does more, the glyphs at which it starts. */
    private final List<Table> coverages = new ArrayList<>();

    private final boolean understood;

    Positioning(Map<String, Table> tables) {
        boolean apple = tables.containsKey("morx") || tables.containsKey("mort") || tables.containsKey("kerx");
        understood = !apple
                && isPlain(tables.getOrDefault("kern", Table.EMPTY))
                && readLookups(tables.getOrDefault("GPOS", Table.EMPTY));
    }

    boolean isInPairs(int glyph) {
        return understood && coverages.stream().noneMatch(coverage -> covers(coverage, glyph));
    }

    /** Apple's version of the table can hold state machines. */
    private static boolean isPlain(Table kern) {
        long at = 4;
        for (int i = 0; i < kern.u16(2); i++) {
            if ((kern.u16(at + 4) & CROSS_STREAM) != 0) {
                return false;
            }
            at += kern.u16(at + 2);
        }
        return kern.u16(0) == 0;
    }

    private boolean readLookups(Table gpos) {
        Table list = gpos.u16(8) == 0 ? Table.EMPTY : gpos.from(gpos.u16(8));
        int subtables = 0;
        for (int i = 0; i < list.u16(0); i++) {
            Table lookup = list.from(list.u16(2 + 2 * i));
            subtables += lookup.u16(4);
            if (subtables > MAX_SUBTABLES) {
                return false;
            }
            for (int n = 0; n < lookup.u16(4); n++) {
                Table rules = lookup.from(lookup.u16(6 + 2 * n));
                boolean extended = lookup.u16(0) == EXTENSION;
                read(
                        extended ? rules.u16(2) : lookup.u16(0),
                        lookup.u16(2),
                        extended ? rules.from(rules.u32(4)) : rules);
            }
        }
        return gpos.u16(0) <= 1;
    }

    private void read(int type, int flags, Table rules) {
        // A pair that moves its second glyph uses it up, so the next pair depends on this one.
        if (type == SINGLE || (type == PAIR && rules.u16(6) == 0 && (flags & SKIPS_LETTERS) == 0)) {
            return;
        }
        int offsetAt = 2;
        if (rules.u16(0) == 3 && (type == CONTEXT || type == CHAINED_CONTEXT)) {
            offsetAt = type == CONTEXT ? 6 : 6 + 2 * rules.u16(2);
        }
        coverages.add(rules.from(rules.u16(offsetAt)));
    }

    private static boolean covers(Table coverage, int glyph) {
        int count = coverage.u16(2);
        if (coverage.u16(0) == 1) {
            int found = coverage.from(4).search(count, 2, glyph);
            return found < count && coverage.u16(4 + 2L * found) == glyph;
        }
        // Ranges, sorted by their last glyph as well as their first.
        int found = coverage.from(6).search(count, 6, (long) glyph << 16);
        return coverage.u16(0) != 2 || (found < count && coverage.u16(4 + 6L * found) <= glyph);
    }
}
