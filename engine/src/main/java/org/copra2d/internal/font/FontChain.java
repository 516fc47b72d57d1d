package org.copra2d.internal.font;

import java.util.List;
import org.copra2d.render.Font;

/**
 * A font and its fallbacks. A character comes from the first of them that has it, or else from the built-in font, or
 * else from the system. The first alone sets the height of a line, so that height is the same on every machine. Among
 * the fallbacks, and among the system's fonts, an emoji prefers one in colour.
 *
 * @param faces at least one
 */
public record FontChain(List<Typeface> faces) implements Font {
    /** Keeps a copy of the list. */
    public FontChain {
        faces = List.copyOf(faces);
    }

    /** Returns the font that sets the height of a line. */
    public Typeface first() {
        return faces.get(0);
    }

    @Override
    public boolean hasGlyph(int codePoint) {
        return faces.stream().anyMatch(face -> face.hasGlyph(codePoint));
    }

    @Override
    public boolean isClosed() {
        return faces.stream().anyMatch(Typeface::isClosed);
    }

    /** Returns the font for a character and the marks on it: one that has them all, if there is one. */
    Typeface faceFor(String text, int start, int end) {
        int base = text.codePointAt(start);
        boolean emoji = Characters.isEmoji(text, start, end);
        Typeface face = faceFor(base, emoji);
        for (int at = start + Character.charCount(base); at < end; ) {
            int mark = text.codePointAt(at);
            at += Character.charCount(mark);
            if (!face.hasGlyph(mark) && !Characters.isInvisible(mark)) {
                Typeface other = faceFor(mark, emoji);
                return other.hasGlyph(base) && other.hasGlyph(mark) ? other : face;
            }
        }
        return face;
    }

    private Typeface faceFor(int character, boolean emoji) {
        for (Typeface face : faces) {
            if (emoji && face.hasColor() && face.hasGlyph(character)) {
                return face;
            }
        }
        for (Typeface face : faces) {
            if (face.hasGlyph(character)) {
                return face;
            }
        }
        // A space needs no glyph, and a private character means something else in each font.
        if (Character.isSpaceChar(character) || Character.getType(character) == Character.PRIVATE_USE) {
            return first();
        }
        if (TrueTypeFont.builtIn().hasGlyph(character)) {
            return TrueTypeFont.builtIn();
        }
        Typeface installed = SystemFonts.INSTALLED.find(character, emoji);
        return installed == null ? first() : installed;
    }

    @Override
    public String toString() {
        return faces.toString();
    }
}
