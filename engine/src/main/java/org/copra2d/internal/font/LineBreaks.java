package org.copra2d.internal.font;

/**
 * Where a line may end: after spaces and hyphens, and between Chinese or Japanese characters, but not before closing
 * punctuation or after opening punctuation. The rules are spelled out here, not taken from a {@code BreakIterator},
 * so that they are the same in every locale and can also say where best to cut a word that is too long.
 */
final class LineBreaks {
    private static final char ZERO_WIDTH_SPACE = 0x200B;
    private static final String GLUE = "\u00A0\u2007\u202F\u2060";
    private static final String HYPHENS = "-‐–—";
    private static final String NEVER_FIRST = "!%,.:;?…‥、。，．：；？！％・ー～〜々ゝゞヽヾ｡､ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶๆฯໆ";
    private static final String NEVER_LAST = "¿¡";
    private static final String SENTENCE_MARKS = ".,!?…";

    /** Punctuation that is further back than this many blanks belongs to nothing. It keeps wrapping linear. */
    private static final int MAX_GAP = 16;

    private LineBreaks() {}

    /** Tells whether a line may end before a cluster that is inside the text. */
    static boolean isAllowed(CharSequence text, int at) {
        if (!isTolerable(text, at)) {
            return false;
        }
        int before = Character.codePointBefore(text, at);
        int after = Character.codePointAt(text, at);
        if (isSpace(before) || before == ZERO_WIDTH_SPACE) {
            return true;
        }
        if (GLUE.indexOf(before) >= 0 || GLUE.indexOf(after) >= 0) {
            return false;
        }
        boolean joinsWords = HYPHENS.indexOf(before) >= 0
                && at > 1
                && Character.isLetterOrDigit(Character.codePointBefore(text, at - 1))
                && Character.isLetter(after);
        return joinsWords || standsAlone(before) || standsAlone(after);
    }

    /** Tells whether ending a line there would at least strand no punctuation. */
    static boolean isTolerable(CharSequence text, int at) {
        int after = Character.codePointAt(text, at);
        int typeAfter = Character.getType(after);
        // After a space these start something, as in ".5" or a quotation in German.
        boolean starts = isSpace(text.charAt(at - 1))
                && at + 1 < text.length()
                && after < 0x3000
                && Character.isLetterOrDigit(text.charAt(at + 1));
        boolean closes = typeAfter == Character.END_PUNCTUATION
                || typeAfter == Character.FINAL_QUOTE_PUNCTUATION
                || NEVER_FIRST.indexOf(after) >= 0;
        return !isSpace(after) && (starts || !closes) && !followsOpening(text, at);
    }

    /** Tells whether the last thing to be seen before an index is opening punctuation. */
    static boolean followsOpening(CharSequence text, int at) {
        int last = at - 1;
        while (last > Math.max(0, at - MAX_GAP) && isBlank(text.charAt(last))) {
            last--;
        }
        char mark = text.charAt(last);
        int type = Character.getType(mark);
        char before = last == 0 ? ' ' : text.charAt(last - 1);
        boolean spaced = last < at - 1;
        if (type == Character.INITIAL_QUOTE_PUNCTUATION) {
            // German closes a quotation with these: »so« or „so“.
            return !spaced || !(Character.isLetterOrDigit(before) || SENTENCE_MARKS.indexOf(before) >= 0);
        }
        if (type == Character.FINAL_QUOTE_PUNCTUATION || mark == '"' || mark == '\'') {
            return !spaced
                    && Character.isSpaceChar(before)
                    && Character.isLetterOrDigit(Character.codePointAt(text, at));
        }
        return type == Character.START_PUNCTUATION || NEVER_LAST.indexOf(mark) >= 0;
    }

    /** Tells whether this is a space that a line may end at, and that is dropped there. */
    static boolean isSpace(int character) {
        return Character.isSpaceChar(character) && GLUE.indexOf(character) < 0;
    }

    private static boolean isBlank(char character) {
        return Character.isSpaceChar(character) || Characters.isInvisible(character);
    }

    /** Ideographs, kana, their punctuation, full-width forms and emoji, which are written without spaces. */
    private static boolean standsAlone(int character) {
        return Character.isIdeographic(character)
                || (character >= 0x2E80 && character <= 0x312F)
                || (character >= 0xFF01 && character <= 0xFF9F)
                || (character >= 0x1F1E6 && character <= 0x1FAFF);
    }
}
