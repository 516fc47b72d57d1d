package org.copra2d.internal.font;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import org.copra2d.math.Rect;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.GlyphRasterizer;
import org.copra2d.platform.TextShaper;
import org.jspecify.annotations.Nullable;

/**
 * A TrueType or OpenType file, or the first font of a collection. Its metrics are read here, so that text can be
 * measured with no native code. Outlines are left to the back end, and shaping to the {@link TextShaper} if one is
 * installed; without one, kerning comes from the {@code kern} table only.
 *
 * <p>A lookup is a binary search in the file's own bytes; it allocates nothing, never throws and may run on any thread.
 */
public final class TrueTypeFont extends Typeface implements AutoCloseable {
    private static final long HEAD_MAGIC = 0x5F0F3CF5;
    private static final int PAIR_BYTES = 6;

    /** The ems by which a glyph may stick out of the bounds that its font states. */
    static final float SLACK = 0.5f;

    private final String name;
    private final byte[] file;
    private final double unitsPerEm;
    private final int glyphCount;
    private final LineMetrics lines;
    private final boolean colored;
    private final Table advances;
    private final CharacterMap characters;
    private final Table pairs;
    private final Positioning positioning;
    private final Rect bounds;
    private TextShaper.@Nullable Face shaped;
    private volatile boolean closed;

    /**
     * Reads a font that takes over {@code file}, and is called {@code name} in errors.
     *
     * @throws IOException with the cause, if it is of another kind or damaged
     */
    public TrueTypeFont(String name, byte[] file) throws IOException {
        this.name = name;
        this.file = file;
        Map<String, Table> tables = readTables(new Table(file));
        Table head = required(tables, "head", 54);
        unitsPerEm = head.u16(18);
        glyphCount = required(tables, "maxp", 6).u16(4);
        Table header = required(tables, "hhea", 36);
        int advanceCount = header.u16(34);
        LineMetrics stated = LineMetrics.read(header, tables.getOrDefault("OS/2", Table.EMPTY), head);
        if (head.u32(12) != HEAD_MAGIC || unitsPerEm < 16 || glyphCount == 0 || advanceCount == 0 || stated == null) {
            throw damaged("its headers make no sense");
        }
        lines = stated;
        bounds = boundsAround(
                head.s16(36) / unitsPerEm - SLACK,
                head.s16(38) / unitsPerEm - SLACK,
                head.s16(40) / unitsPerEm + SLACK,
                head.s16(42) / unitsPerEm + SLACK);
        advances = required(tables, "hmtx", 4 * advanceCount).part(0, 4L * advanceCount);
        characters = CharacterMap.read(required(tables, "cmap", 4));
        pairs = kerningPairs(tables.getOrDefault("kern", Table.EMPTY));
        positioning = new Positioning(tables);
        if (tables.containsKey("glyf")) {
            required(tables, "loca", (glyphCount + 1) * (head.u16(50) == 0 ? 2 : 4));
        } else if (!tables.containsKey("CFF ")
                && !tables.containsKey("CFF2")
                && !ColorTables.hasPictures(tables.keySet())) {
            throw new IOException(
                    "the font has no outlines and no colour pictures; fonts of plain bitmaps are not supported");
        }
        ColorTables.checkDrawable(tables, head.u16(50) != 0);
        colored = ColorTables.hasColor(tables.keySet());
    }

    /** Returns Roboto Regular, which ships with the engine and is never closed. */
    public static TrueTypeFont builtIn() {
        return BuiltIn.FONT;
    }

    /** Opens the outlines with a back end's decoders. */
    public GlyphRasterizer openWith(Decoders decoders) throws IOException {
        return decoders.openFont(file);
    }

    @Override
    public Rect bounds() {
        return bounds;
    }

    @Override
    boolean hasColor() {
        return colored;
    }

    @Override
    public boolean isClosed() {
        return closed;
    }

    /** Marks the font, so that the renderer frees what it holds for it before the next frame is drawn. */
    @Override
    public synchronized void close() {
        closed = true;
        shaped = null;
    }

    @Override
    public String toString() {
        return "Font[" + name + "]";
    }

    @Override
    void shape(char[] text, int start, int end, Run run, TextShaper.Sink sink) {
        TextShaper shaper = InstalledShaper.INSTANCE;
        if (shaper == null) {
            super.shape(text, start, end, run, sink);
        } else {
            shapedBy(shaper).shape(text, start, end, run.letter, run.isRightToLeft(), sink);
        }
    }

    @Override
    long findIndependent(char[] text, int start, int end, Run run) {
        TextShaper shaper = InstalledShaper.INSTANCE;
        return shaper == null ? -1 : shapedBy(shaper).findIndependent(text, start, end, run.letter);
    }

    @Override
    boolean isPositionedInPairs(int glyph) {
        return InstalledShaper.INSTANCE == null || positioning.isInPairs(glyph);
    }

    private synchronized TextShaper.Face shapedBy(TextShaper shaper) {
        if (shaped == null) {
            shaped = shaper.open(file);
        }
        return shaped;
    }

    @Override
    protected int glyphOf(int codePoint) {
        long glyph = characters.glyphOf(codePoint);
        return glyph < glyphCount ? (int) glyph : MISSING;
    }

    @Override
    protected double unitsPerEm() {
        return unitsPerEm;
    }

    /** Glyphs past the last listed one share its advance. */
    @Override
    protected int advance(int glyph) {
        return advances.u16(Math.min(4 * glyph, advances.length() - 4));
    }

    @Override
    protected int kerning(int left, int right) {
        long key = ((long) left << 16) | right;
        long at = (long) PAIR_BYTES * pairs.search(pairs.length() / PAIR_BYTES, PAIR_BYTES, key);
        return pairs.u32(at) == key ? pairs.s16(at + 4) : 0;
    }

    @Override
    protected double ascent() {
        return lines.ascent() / unitsPerEm;
    }

    @Override
    protected double descent() {
        return lines.descent() / unitsPerEm;
    }

    @Override
    protected double lineGap() {
        return Math.max(0, lines.gap()) / unitsPerEm;
    }

    private static Map<String, Table> readTables(Table whole) throws IOException {
        Map<String, Table> tables = new HashMap<>();
        TableDirectory.read(whole::part, whole.length())
                .forEach((tag, place) -> tables.put(tag, whole.part(place.offset(), place.length())));
        return tables;
    }

    private static Table required(Map<String, Table> tables, String tag, int leastLength) throws IOException {
        Table table = tables.getOrDefault(tag, Table.EMPTY);
        if (table.length() < leastLength) {
            throw damaged("its '" + tag + "' table is missing or too short");
        }
        return table;
    }

    /** Takes the first subtable, if it is the usual list of horizontal pairs. */
    private static Table kerningPairs(Table kern) {
        boolean usual = kern.u16(0) == 0 && kern.u16(2) > 0 && kern.u16(8) == 1;
        return usual ? kern.part(18, (long) PAIR_BYTES * kern.u16(10)) : Table.EMPTY;
    }

    private static IOException damaged(String cause) {
        return new IOException("the font is damaged: " + cause);
    }

    /** A class of its own, so that a game without labels never reads the file. */
    private static final class BuiltIn {
        private static final String FILE = "Roboto-Regular.ttf";
        static final TrueTypeFont FONT = load();

        private static TrueTypeFont load() {
            try (InputStream in = TrueTypeFont.class.getResourceAsStream(FILE)) {
                if (in == null) {
                    throw new IOException("it is missing from the engine's jar");
                }
                return new TrueTypeFont(FILE, in.readAllBytes());
            } catch (IOException broken) {
                throw new UncheckedIOException(FILE + ": " + broken.getMessage(), broken);
            }
        }
    }
}
