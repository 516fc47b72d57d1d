package org.copra2d.internal.font;

import java.util.BitSet;

/**
 * Cuts a text, in O(n), into what a reader takes for single characters: a letter with its marks and vowel signs, joined
 * consonants, a flag or a joined emoji. Each stays in one font and on one line.
 */
final class Clusters {
    private static final int NON_JOINER = 0x200C;
    private static final int JOINER = 0x200D;

    /** Thai and Lao vowels that are written before their consonant. */
    private static final String LEADING = "เแโใไເແໂໃໄ";

    /** Thai and Lao vowels and half-width Japanese sound marks, which Unicode files as letters. */
    private static final String TRAILING = "ะาำๅະາຳﾞﾟ";

    /** The viramas that join two consonants into one shape, in the scripts of India, Myanmar and Cambodia. */
    private static final String LINKERS = "\u094D\u09CD\u0ACD\u0B4D\u0C4D\u0CCD\u0D4D\u1039\u17D2";

    private final BitSet inside = new BitSet();

    /** Forgets the last text, and cuts this one. */
    void find(CharSequence text) {
        inside.clear();
        int before = 0;
        boolean halfAFlag = false;
        for (int at = 0; at < text.length(); ) {
            int character = Character.codePointAt(text, at);
            int end = at + Character.charCount(character);
            boolean flagLetter = character >= 0x1F1E6 && character <= 0x1F1FF;
            boolean continues =
                    at > 0 && ((halfAFlag && flagLetter) || attaches(character) || joins(before, character));
            inside.set(continues ? at : at + 1, end);
            halfAFlag = flagLetter && !halfAFlag;
            before = character;
            at = end;
        }
    }

    /** Tells whether the {@code char} at an index belongs with the one before it. */
    boolean continuesAt(int at) {
        return inside.get(at);
    }

    /** Returns the index after the cluster that starts at {@code start}. */
    int endOf(int start) {
        return inside.nextClearBit(start + 1);
    }

    /** Tells whether a character belongs with whatever is before it. */
    static boolean attaches(int character) {
        boolean flagTag = character >= 0xE0020 && character <= 0xE007F;
        boolean endsKoreanSyllable = character >= 0x1160 && character <= 0x11FF;
        return Characters.isMark(character)
                || character == JOINER
                || character == NON_JOINER
                || Characters.isSkinTone(character)
                || flagTag
                || endsKoreanSyllable
                || TRAILING.indexOf(character) >= 0;
    }

    private static boolean joins(int before, int character) {
        if (before == JOINER) {
            // By blocks, since Java may not know the newest emoji.
            boolean symbol =
                    (character >= 0x2190 && character <= 0x2BFF) || (character >= 0x1F000 && character <= 0x1FAFF);
            boolean indic = character >= 0x900 && character <= 0xDFF;
            return symbol || indic;
        }
        return (LEADING.indexOf(before) >= 0 || LINKERS.indexOf(before) >= 0) && Character.isLetter(character);
    }
}
