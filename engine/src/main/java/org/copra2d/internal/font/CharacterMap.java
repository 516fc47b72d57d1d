package org.copra2d.internal.font;

import java.io.IOException;

/** A font's map from Unicode to glyphs: the fullest of its {@code cmap} subtables of format 4 or 12. */
final class CharacterMap {
    private static final int SEGMENTS = 4;
    private static final int GROUPS = 12;
    private static final int GROUP_BYTES = 12;

    /** Where symbol fonts keep what a keyboard types. */
    private static final int SYMBOLS = 0xF000;

    private final Table map;
    private final boolean grouped;
    private final boolean symbolic;
    private final int count;

    /** The last character of each segment or group. */
    private final Table ends;

    private CharacterMap(Table map, boolean symbolic) throws IOException {
        this.map = map;
        this.symbolic = symbolic;
        grouped = map.u16(0) == GROUPS;
        long stated = grouped ? map.u32(12) : map.u16(6) / 2;
        if (16 + stated * (grouped ? GROUP_BYTES : 8) > map.length()) {
            throw new IOException("the font is damaged: its character map is cut short");
        }
        count = (int) stated;
        ends = map.from(grouped ? 20 : 14);
    }

    static CharacterMap read(Table cmap) throws IOException {
        Table best = Table.EMPTY;
        int bestRank = 0;
        for (int i = 0; i < cmap.u16(2); i++) {
            int entry = 4 + 8 * i;
            Table map = cmap.from(cmap.u32(entry + 4));
            int rank = rank(cmap.u16(entry), cmap.u16(entry + 2), map.u16(0));
            if (rank > bestRank) {
                best = map;
                bestRank = rank;
            }
        }
        if (bestRank == 0) {
            throw new IOException("the font has no Unicode character map");
        }
        return new CharacterMap(best, bestRank == 1);
    }

    /** Returns the character's glyph, or 0. */
    long glyphOf(int codePoint) {
        if (grouped) {
            return findInGroups(codePoint);
        }
        int glyph = findInSegments(codePoint);
        return glyph == 0 && symbolic && codePoint < 256 ? findInSegments(SYMBOLS + codePoint) : glyph;
    }

    private static int rank(int platform, int encoding, int format) {
        if (platform == 0 || (platform == 3 && (encoding == 1 || encoding == 10))) {
            return format == GROUPS ? 3 : format == SEGMENTS ? 2 : 0;
        }
        return platform == 3 && encoding == 0 && format == SEGMENTS ? 1 : 0;
    }

    private long findInGroups(int codePoint) {
        int group = ends.search(count, GROUP_BYTES, codePoint);
        long at = 16 + (long) group * GROUP_BYTES;
        return group == count || codePoint < map.u32(at) ? 0 : map.u32(at + 8) + codePoint - map.u32(at);
    }

    private int findInSegments(int codePoint) {
        int segment = ends.search(count, 2, codePoint);
        int firstAt = 16 + 2 * (count + segment);
        int index = codePoint - map.u16(firstAt);
        if (segment == count || index < 0) {
            return 0;
        }
        int delta = map.u16(firstAt + 2L * count);
        int listAt = firstAt + 4 * count;
        if (map.u16(listAt) == 0) {
            return (codePoint + delta) & 0xFFFF;
        }
        int listed = map.u16(listAt + map.u16(listAt) + 2L * index);
        return listed == 0 ? 0 : (listed + delta) & 0xFFFF;
    }
}
