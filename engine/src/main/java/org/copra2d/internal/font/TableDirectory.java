package org.copra2d.internal.font;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Finds the tables of a font, or of the first font of a collection, without reading them. */
final class TableDirectory {
    private static final int HEADER_BYTES = 12;
    private static final int ENTRY_BYTES = 16;

    /** A file, in memory or not. */
    interface Source {
        /** Returns as much of that part as the file has. */
        Table read(long offset, long length) throws IOException;
    }

    /** Lies wholly inside the file. */
    record Place(long offset, long length) {}

    private TableDirectory() {}

    static Map<String, Place> read(Source file, long size) throws IOException {
        Table start = file.read(0, HEADER_BYTES + 4);
        long at = start.tag(0).equals("ttcf") ? start.u32(HEADER_BYTES) : 0;
        Table header = file.read(at, HEADER_BYTES);
        checkKind(header);
        int count = header.u16(4);
        Table entries = file.read(at + HEADER_BYTES, (long) ENTRY_BYTES * count);
        boolean complete = header.length() == HEADER_BYTES && entries.length() == ENTRY_BYTES * count;
        Map<String, Place> places = new HashMap<>();
        for (int entry = 0; complete && entry < entries.length(); entry += ENTRY_BYTES) {
            Place place = new Place(entries.u32(entry + 8), entries.u32(entry + 12));
            complete = place.length == 0 || place.offset + place.length <= size;
            places.put(entries.tag(entry), place);
        }
        if (!complete) {
            throw new IOException("the font is truncated, or has been changed as if it were text: its tables do not fit"
                    + " its " + size + " bytes");
        }
        return places;
    }

    private static void checkKind(Table header) throws IOException {
        String kind = header.tag(0);
        if (kind.startsWith("wOF")) {
            throw new IOException("a WOFF web font, which is not supported; use its .ttf or .otf");
        }
        if (kind.equals("info") || kind.startsWith("BMF")) {
            throw new IOException("a BMFont file, not a TrueType or OpenType font; load it with BitmapFont.load");
        }
        if (header.u32(0) != 0x00010000 && !kind.equals("true") && !kind.equals("OTTO")) {
            throw new IOException("not a TrueType or OpenType font");
        }
    }
}
