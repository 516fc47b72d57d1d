package org.copra2d.format.bmfont;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.copra2d.format.bmfont.BitmapFontFile.Glyph;
import org.copra2d.format.bmfont.BitmapFontFile.Kerning;
import org.copra2d.internal.file.TextDecoder;
import org.copra2d.internal.font.TextStyle;

/**
 * Collects and checks what any of BMFont's three forms says. Nothing is allocated on the word of a declared count:
 * exporters often get those wrong, so they serve only to notice a file that stops early.
 */
final class BmFontBuilder {
    static final int MAX_GLYPHS = 100_000;
    static final int MAX_KERNINGS = 1_000_000;
    static final int MAX_PAGES = 256;

    /** What the binary form has room for. */
    private static final int MAX_PIXELS = 65_535;

    /** The id of the picture that BMFont can add for characters that the font lacks. */
    private static final int NO_CHARACTER = -1;

    private final SortedMap<Integer, String> pages = new TreeMap<>();
    private final Map<Integer, Glyph> glyphs = new LinkedHashMap<>();
    private final List<Kerning> kernings = new ArrayList<>();
    private int size;
    private int lineHeight;
    private int base;
    private boolean packed;
    private boolean outlined;
    private int[] channels = new int[4];
    private int glyphsRead;
    private int glyphsDeclared;
    private int kerningsDeclared;

    /** Takes a line of the text form or an element of the XML form, with its names in lower case. */
    void add(String tag, Map<String, String> values) throws IOException {
        Fields fields = new Fields(tag, values);
        switch (tag) {
            case "info" -> {
                setSize(fields.optional("size"));
                setOutline(fields.optional("outline"));
            }
            case "common" -> {
                setLines(fields.required("lineheight"), fields.required("base"), fields.optional("packed") != 0);
                setChannels(
                        fields.optional("alphachnl"),
                        fields.optional("redchnl"),
                        fields.optional("greenchnl"),
                        fields.optional("bluechnl"));
            }
            case "page" -> addPage(fields.optional("id"), fields.text("file"));
            case "chars" -> glyphsDeclared = fields.optional("count");
            case "char" ->
                addGlyph(new Glyph(
                        fields.required("id"),
                        fields.required("x"),
                        fields.required("y"),
                        fields.required("width"),
                        fields.required("height"),
                        fields.required("xoffset"),
                        fields.required("yoffset"),
                        fields.required("xadvance"),
                        fields.optional("page")));
            case "kernings" -> {
                kerningsDeclared = fields.optional("count");
                glyphsDeclared = 0;
            }
            case "kerning" ->
                addKerning(new Kerning(fields.required("first"), fields.required("second"), fields.required("amount")));
            default -> {
                // Exporters add tags of their own.
            }
        }
    }

    /** A negative size means that it was measured another way, not that it is below zero. */
    void setSize(int stated) throws IOException {
        check("size", stated, -TextStyle.MAX_SIZE, TextStyle.MAX_SIZE);
        size = Math.abs(stated);
    }

    void setLines(int height, int baseline, boolean packedChannels) throws IOException {
        lineHeight = check("lineHeight", height, 1, TextStyle.MAX_SIZE);
        base = check("base", baseline, -MAX_PIXELS, MAX_PIXELS);
        packed = packedChannels;
    }

    void setOutline(int thickness) {
        outlined = thickness > 0;
    }

    void setChannels(int alpha, int red, int green, int blue) {
        channels = new int[] {alpha, red, green, blue};
    }

    void addPage(int id, String file) throws IOException {
        TextDecoder.checked("the file name of page " + id, file);
        if (file.isBlank()) {
            throw new IOException("page " + id + " has no file name");
        }
        if (pages.put(check("a page's id", id, 0, MAX_PAGES - 1), file) != null) {
            throw new IOException("page " + id + " is listed twice");
        }
    }

    void addGlyph(Glyph glyph) throws IOException {
        if (++glyphsRead > MAX_GLYPHS) {
            throw new IOException("there are too many glyphs: the limit is " + MAX_GLYPHS);
        }
        if (check("a glyph's id", glyph.codePoint(), NO_CHARACTER, Character.MAX_CODE_POINT) != NO_CHARACTER) {
            check("x", glyph.x(), 0, MAX_PIXELS);
            check("y", glyph.y(), 0, MAX_PIXELS);
            check("width", glyph.width(), 0, MAX_PIXELS);
            check("height", glyph.height(), 0, MAX_PIXELS);
            check("xoffset", glyph.xOffset(), -MAX_PIXELS, MAX_PIXELS);
            check("yoffset", glyph.yOffset(), -MAX_PIXELS, MAX_PIXELS);
            check("xadvance", glyph.xAdvance(), -MAX_PIXELS, MAX_PIXELS);
            glyphs.put(glyph.codePoint(), glyph);
        }
    }

    void addKerning(Kerning pair) throws IOException {
        if (kernings.size() == MAX_KERNINGS) {
            throw new IOException("there are too many kerning pairs: the limit is " + MAX_KERNINGS);
        }
        check("amount", pair.amount(), -MAX_PIXELS, MAX_PIXELS);
        kernings.add(pair);
    }

    /** Refuses a file whose last list is shorter than it says. Only the text form has no other sign of its end. */
    void checkCounts() throws IOException {
        if (kernings.size() < kerningsDeclared) {
            throw endsEarly(kernings.size(), kerningsDeclared + " kerning pairs");
        }
        if (kernings.isEmpty() && glyphsRead < glyphsDeclared) {
            throw endsEarly(glyphsRead, glyphsDeclared + " glyphs");
        }
    }

    BitmapFontFile build() throws IOException {
        if (lineHeight == 0 || pages.isEmpty() || glyphs.isEmpty()) {
            String part = lineHeight == 0 ? "line height" : pages.isEmpty() ? "pages" : "glyphs";
            throw new IOException("the font is truncated or incomplete: it has no " + part);
        }
        for (int id = 0; id < pages.size(); id++) {
            if (!pages.containsKey(id)) {
                throw new IOException("page " + pages.lastKey() + " is listed, but page " + id + " is not");
            }
        }
        for (Glyph glyph : glyphs.values()) {
            if (!pages.containsKey(glyph.page())) {
                throw new IOException(
                        "glyph " + glyph.codePoint() + " is on page " + glyph.page() + ", which is not listed");
            }
        }
        return new BitmapFontFile(
                size == 0 ? lineHeight : size,
                lineHeight,
                base,
                List.copyOf(pages.values()),
                List.copyOf(glyphs.values()),
                List.copyOf(kernings),
                packed,
                new Channels(channels[0], channels[1], channels[2], channels[3], outlined));
    }

    /** Says where in a text or XML file a fault is. */
    static IOException onLine(int line, IOException fault) {
        return new IOException("line " + line + ": " + fault.getMessage(), fault);
    }

    /** Quotes a part of the file, kept short enough for a message. */
    static String quote(String text) {
        return "'" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "'";
    }

    private static IOException endsEarly(int found, String declared) {
        return new IOException("the font is truncated: it ends after " + found + " of its " + declared
                + " (if the rest were removed on purpose, lower the count)");
    }

    private static int check(String name, int value, int least, int most) throws IOException {
        if (value < least || value > most) {
            throw new IOException(name + " must be " + least + " to " + most + ", but is " + value);
        }
        return value;
    }

    private record Fields(String tag, Map<String, String> values) {
        String text(String name) throws IOException {
            String value = values.get(name);
            if (value == null) {
                throw new IOException("'" + tag + "' has no " + name + "; the font is truncated or damaged");
            }
            return value;
        }

        int optional(String name) throws IOException {
            return values.containsKey(name) ? required(name) : 0;
        }

        /** Some exporters write fractions, which are rounded. */
        int required(String name) throws IOException {
            String value = text(name);
            try {
                double number = Double.parseDouble(value);
                if (Math.abs(number) <= Integer.MAX_VALUE) {
                    return (int) Math.round(number);
                }
            } catch (NumberFormatException notANumber) {
                throw new IOException(name + " must be a number, but is " + quote(value), notANumber);
            }
            throw new IOException(name + " is out of range: " + quote(value));
        }
    }
}
