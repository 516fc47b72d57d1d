package org.copra2d.internal.font;

import java.lang.Character.UnicodeScript;
import java.text.Bidi;
import java.text.Normalizer;
import org.jspecify.annotations.Nullable;

/** What layout needs to know about one character in one {@link FontChain}, looked up once. */
final class CharacterInfo extends IntTable.Entry {
    /** The script of digits, punctuation and the like, which go with the script round them. */
    static final int COMMON = -1;

    private static final char FRACTION_SLASH = 0x2044;

    /** Its font when it carries no marks, or null if it may not be drawn at all, and so must not start a search. */
    final @Nullable Typeface face;

    /** Its glyph there, before shaping. */
    final int glyph;

    /** The ordinal of its {@link UnicodeScript}, or {@link #COMMON}. */
    final int script;

    final boolean invisible;

    /** Whether a text that has it may not be in Unicode's composed form. */
    final boolean mayCompose;

    /**
     * Whether it is one {@code char} that needs no tidying, joins no cluster and never runs from right to left, and a
     * shaper has no rules of its own for it.
     */
    final boolean simple;

    @SuppressWarnings("EnumOrdinal") // The ordinal only tells scripts apart, and is never stored.
    CharacterInfo(int character, FontChain fonts) {
        super(character);
        String alone = Character.toString(character);
        UnicodeScript own = UnicodeScript.of(character);
        invisible = Characters.isInvisible(character);
        mayCompose = Clusters.attaches(character) || !Normalizer.isNormalized(alone, Normalizer.Form.NFC);
        boolean drawn = !invisible && !mayCompose && Character.getType(character) != Character.SURROGATE;
        face = drawn && !TidyText.endsLine(character) ? fonts.faceFor(alone, 0, alone.length()) : null;
        glyph = face == null ? Typeface.MISSING : face.glyphOf(character);
        // Pictures have no rules for each script, and are kerned across a change of script.
        boolean common = own == UnicodeScript.COMMON || own == UnicodeScript.INHERITED || face instanceof PictureFont;
        script = common ? COMMON : own.ordinal();
        simple = face != null
                && alone.length() == 1
                && character != FRACTION_SLASH
                && !Bidi.requiresBidi(alone.toCharArray(), 0, 1)
                && switch (own) {
                    case COMMON, LATIN, GREEK, CYRILLIC, ARMENIAN, GEORGIAN, HAN, HIRAGANA, KATAKANA, BOPOMOFO -> true;
                    case HANGUL -> character >= 0xAC00 && character <= 0xD7A3;
                    default -> false;
                };
    }
}
