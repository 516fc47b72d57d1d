package org.copra2d.internal.font;

import static org.copra2d.internal.font.Characters.isDigit;

/**
 * A text with each number cut down to one 0. The JDK makes garbage when it composes accents or orders right-to-left
 * text, but neither depends on a number's digits, so its answer for one text holds for all with the same skeleton.
 */
final class Skeleton {
    private final StringBuilder chars = new StringBuilder();

    /** Becomes the skeleton of a part of a text, and tells whether that is a change. */
    boolean set(char[] text, int start, int end) {
        boolean changed = false;
        int length = 0;
        for (int at = start; at < end; at++) {
            if (at == start || !continuesNumber(text, at)) {
                char next = isDigit(text[at]) ? '0' : text[at];
                if (length == chars.length() || chars.charAt(length) != next) {
                    chars.setLength(length);
                    chars.append(next);
                    changed = true;
                }
                length++;
            }
        }
        changed |= length != chars.length();
        chars.setLength(length);
        return changed;
    }

    /** Tells whether the skeleton leaves out a {@code char} that is not the first. */
    static boolean continuesNumber(char[] text, int at) {
        return isDigit(text[at]) && isDigit(text[at - 1]);
    }

    @Override
    public String toString() {
        return chars.toString();
    }
}
