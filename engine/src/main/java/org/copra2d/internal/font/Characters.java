package org.copra2d.internal.font;

/** What layout needs to know about a Unicode character, whatever the font. */
public final class Characters {
    /** The number of characters in ASCII. */
    static final int ASCII = 128;

    private static final int AS_TEXT = 0xFE0E;
    private static final int AS_EMOJI = 0xFE0F;

    /** The symbols outside the main blocks of emoji that are in colour without being asked. */
    private static final String OLDER_EMOJI = "⌚⌛⏩⏪⏫⏬⏰⏳◽◾☔☕♈♉♊♋♌♍♎♏♐♑♒♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓❔❕❗➕➖➗➰➿⬛⬜⭐⭕🀄🃏";

    private static final String MIRRORED_PAIRS = "()[]{}<>«»";

    private Characters() {}

    /** Controls, byte order marks, joiners, direction marks and variation selectors. */
    static boolean isInvisible(int character) {
        int type = Character.getType(character);
        return type == Character.CONTROL
                || type == Character.FORMAT
                || (character >= 0xFE00 && character <= 0xFE0F)
                || (character >= 0xE0100 && character <= 0xE01EF);
    }

    /** Tells whether the cluster from {@code start} up to {@code end} is meant as a picture in colour. */
    static boolean isEmoji(CharSequence text, int start, int end) {
        int base = Character.codePointAt(text, start);
        int after = start + Character.charCount(base);
        int selector = after < end ? Character.codePointAt(text, after) : 0;
        boolean byItself = (base >= 0x1F1E6 && base <= 0x1FAFF) || OLDER_EMOJI.indexOf(base) >= 0;
        return selector == AS_EMOJI || isSkinTone(selector) || (byItself && selector != AS_TEXT);
    }

    /** Counts only 0 to 9. */
    public static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    static int countDigits(char[] text, int start, int end) {
        int digits = 0;
        for (int at = start; at < end; at++) {
            digits += isDigit(text[at]) ? 1 : 0;
        }
        return digits;
    }

    static boolean isMark(int character) {
        int type = Character.getType(character);
        return type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.ENCLOSING_MARK;
    }

    /** Returns what a bracket looks like in right-to-left text. */
    static int mirror(int character) {
        int at = MIRRORED_PAIRS.indexOf(character);
        return at < 0 ? character : MIRRORED_PAIRS.charAt(at ^ 1);
    }

    static boolean isSkinTone(int character) {
        return character >= 0x1F3FB && character <= 0x1F3FF;
    }
}
