package org.copra2d.internal.font;

/** What layout needs to know about a Unicode character, whatever the font. */
final class Characters {
    private static final int JOINER = 0x200D;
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

    /** Tells whether the {@code char} at an index belongs with the one before it, in one font and on one line. */
    static boolean continuesCluster(String text, int at) {
        if (at == 0 || at == text.length()) {
            return false;
        }
        char before = text.charAt(at - 1);
        int character = text.codePointAt(at);
        int type = Character.getType(character);
        return Character.isSurrogatePair(before, text.charAt(at))
                || type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK
                || type == Character.ENCLOSING_MARK
                || character == JOINER
                || (before == JOINER && type == Character.OTHER_SYMBOL)
                || isSkinTone(character);
    }

    /** Returns the index after the cluster that starts at {@code start}. */
    static int clusterEnd(String text, int start) {
        int end = start + 1;
        while (continuesCluster(text, end)) {
            end++;
        }
        return end;
    }

    /** Returns what a bracket looks like in right-to-left text. */
    static int mirror(int character) {
        int at = MIRRORED_PAIRS.indexOf(character);
        return at < 0 ? character : MIRRORED_PAIRS.charAt(at ^ 1);
    }

    private static boolean isSkinTone(int character) {
        return character >= 0x1F3FB && character <= 0x1F3FF;
    }
}
