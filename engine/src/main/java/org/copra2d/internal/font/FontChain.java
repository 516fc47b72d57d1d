package org.copra2d.internal.font;

import java.util.List;
import org.copra2d.render.Font;
import org.jspecify.annotations.Nullable;

/**
 * A font and its fallbacks. A character comes from the first of them that has it, or else from the built-in font, or
 * else from the system. The first alone sets the height of a line, so that height is the same on every machine. Among
 * the fallbacks, and among the system's fonts, an emoji prefers one in colour.
 */
public final class FontChain implements Font {
    private static final int MAX_KNOWN = 16_384;

    private final List<Typeface> faces;
    private final IntTable<CharacterInfo> known = new IntTable<>(Characters.ASCII);

    /** Takes at least one font. */
    public FontChain(List<Typeface> faces) {
        this.faces = List.copyOf(faces);
    }

    /** Returns the font and its fallbacks. */
    public List<Typeface> faces() {
        return faces;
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

    CharacterInfo infoOf(int character) {
        CharacterInfo info = known.get(character);
        return info != null ? info : lookUp(character);
    }

    /** Returns the first index from {@code start} on whose character is not known to be simple and to go on with a run. */
    int skipKnown(char[] text, int start, int end, Typeface face, int script) {
        for (int at = start; at < end; at++) {
            CharacterInfo info = known.get(text[at]);
            if (info == null
                    || !info.simple
                    || info.face != face
                    || (info.script != CharacterInfo.COMMON && info.script != script)) {
                return at;
            }
        }
        return end;
    }

    private synchronized CharacterInfo lookUp(int character) {
        CharacterInfo info = known.get(character);
        if (info == null) {
            if (known.size() == MAX_KNOWN) {
                known.clear();
            }
            info = new CharacterInfo(character, this);
            known.add(info);
        }
        return info;
    }

    /** Returns the font for a character and the marks on it: one that has them all, if there is one. */
    Typeface faceFor(CharSequence text, int start, int end) {
        int base = Character.codePointAt(text, start);
        boolean emoji = Characters.isEmoji(text, start, end);
        Typeface face = faceFor(base, emoji);
        for (int at = start + Character.charCount(base); at < end; ) {
            int mark = Character.codePointAt(text, at);
            at += Character.charCount(mark);
            if (!face.hasGlyph(mark) && !Characters.isInvisible(mark)) {
                Typeface other = faceFor(mark, emoji);
                return other.hasGlyph(base) && other.hasGlyph(mark) ? other : face;
            }
        }
        return face;
    }

    private Typeface faceFor(int character, boolean emoji) {
        for (int i = 0; i < faces.size(); i++) {
            Typeface face = faces.get(i);
            if (emoji && face.hasColor() && face.hasGlyph(character)) {
                return face;
            }
        }
        for (int i = 0; i < faces.size(); i++) {
            Typeface face = faces.get(i);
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
    public boolean equals(@Nullable Object other) {
        return other instanceof FontChain chain && faces.equals(chain.faces);
    }

    @Override
    public int hashCode() {
        return faces.hashCode();
    }

    @Override
    public String toString() {
        return faces.toString();
    }
}
