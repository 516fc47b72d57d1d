package org.copra2d.internal.font;

import java.lang.Character.UnicodeScript;
import java.text.Normalizer;

/** What layout needs to know about one character in one {@link FontChain}, looked up once. */
final class CharacterInfo extends CharacterTable.Entry {
    private static final int FRACTION_SLASH = 0x2044;

    /** Its font, when it carries no marks. */
    final Typeface face;

    /** {@code COMMON} for digits, punctuation and the like, which go with the script round them. */
    final UnicodeScript script;

    final boolean invisible;

    /** Whether a text that has it may not be in Unicode's composed form. */
    final boolean mayCompose;

    /** Whether only the font's own rules shape it, and none that a shaper has built in for a script or for marks. */
    final boolean simple;

    CharacterInfo(int character, Typeface face) {
        super(character);
        this.face = face;
        UnicodeScript own = UnicodeScript.of(character);
        script = own == UnicodeScript.INHERITED ? UnicodeScript.COMMON : own;
        invisible = Characters.isInvisible(character);
        boolean jamo = character >= 0x1100 && character <= 0x11FF;
        mayCompose = jamo
                || Characters.isMark(character)
                || !Normalizer.isNormalized(Character.toString(character), Normalizer.Form.NFC);
        simple = !invisible
                && !mayCompose
                && Character.isBmpCodePoint(character)
                && character != FRACTION_SLASH
                && switch (own) {
                    case COMMON, LATIN, GREEK, CYRILLIC, ARMENIAN, GEORGIAN, HAN, HIRAGANA, KATAKANA, BOPOMOFO -> true;
                    case HANGUL -> character >= 0xAC00 && character <= 0xD7A3;
                    default -> false;
                };
    }
}
