package org.copra2d.format.bmfont;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.copra2d.asset.AssetFile;
import org.copra2d.asset.AssetType;

/** What a BMFont file says, without its textures. Lengths are in pixels. */
public final class BitmapFontFile {
    /** For the viewer, which lists a file whose textures may be missing. */
    public static final AssetType<BitmapFontFile> TYPE = AssetType.of("bitmap font file", BitmapFontFile::read);

    /**
     * A character's picture.
     *
     * @param codePoint the Unicode character
     * @param x from its page's left edge
     * @param y from its page's top edge
     * @param xOffset from the pen rightwards to the picture's left edge
     * @param yOffset from the top of the line down to the picture's top edge
     * @param xAdvance how far the pen then moves
     * @param page an index into {@link #getPages()}
     */
    public record Glyph(
            int codePoint, int x, int y, int width, int height, int xOffset, int yOffset, int xAdvance, int page) {}

    /** The pen moves by a further {@code amount} between the characters {@code first} and {@code second}. */
    public record Kerning(int first, int second, int amount) {}

    private final int size;
    private final int lineHeight;
    private final int base;
    private final List<String> pages;
    private final List<Glyph> glyphs;
    private final List<Kerning> kernings;
    private final boolean packed;
    private final Channels channels;

    BitmapFontFile(
            int size,
            int lineHeight,
            int base,
            List<String> pages,
            List<Glyph> glyphs,
            List<Kerning> kernings,
            boolean packed,
            Channels channels) {
        this.size = size;
        this.lineHeight = lineHeight;
        this.base = base;
        this.pages = pages;
        this.glyphs = glyphs;
        this.kernings = kernings;
        this.packed = packed;
        this.channels = channels;
    }

    /** Returns the font size at which the glyphs were drawn, or the line height if the file gives none. */
    public int getSize() {
        return size;
    }

    /** Returns the distance from one line to the next. */
    public int getLineHeight() {
        return lineHeight;
    }

    /** Returns the distance from the top of a line down to its baseline. */
    public int getBase() {
        return base;
    }

    /** Returns the file names of the textures, as they are written. */
    public List<String> getPages() {
        return pages;
    }

    /** Returns the glyphs in the file's order. Of two for one character, the later counts. */
    public List<Glyph> getGlyphs() {
        return glyphs;
    }

    /** Returns the kerning pairs in the file's order. */
    public List<Kerning> getKernings() {
        return kernings;
    }

    /** Tells whether different glyphs share a place, each in one colour channel. */
    public boolean isPacked() {
        return packed;
    }

    /** Returns what the channels of its pages hold. */
    public Channels getChannels() {
        return channels;
    }

    /** Reads the text, XML or binary form. */
    public static BitmapFontFile read(AssetFile file) throws IOException {
        boolean binary;
        try (InputStream in = file.open()) {
            binary = BinaryBmFont.begins(in.readNBytes(3));
        }
        return binary ? BinaryBmFont.parse(file.bytes()) : parse(file.lenientText());
    }

    static BitmapFontFile parse(String text) throws IOException {
        String content = text.stripLeading();
        return content.startsWith("<") ? XmlBmFont.parse(content) : TextBmFont.parse(text);
    }
}
