package org.copra2d.replay;

import org.jspecify.annotations.Nullable;

/**
 * A text in 64 bits: a hash of all but its last number, and that number. Texts that differ mostly differ in a score or a
 * count, and then one can be told from the other's bits.
 */
final class TextBits {
    private static final int MAX_DIGITS = 9;

    private TextBits() {}

    static long of(String text) {
        int end = numberEnd(text);
        int start = numberStart(text, end);
        long hash = Checksum.step(0, start);
        // The leading 1 keeps zeros at the start.
        int number = 1;
        for (int i = 0; i < text.length(); i++) {
            if (i >= start && i < end) {
                number = 10 * number + text.charAt(i) - '0';
            } else {
                hash = Checksum.step(hash, text.charAt(i));
            }
        }
        return Checksum.pair((int) hash, number);
    }

    /** Returns the text that has these bits, if it is {@code similar} but for the last number, or else null. */
    static @Nullable String textOf(long bits, String similar) {
        int end = numberEnd(similar);
        String digits = Integer.toString((int) bits).substring(1);
        String guess = similar.substring(0, numberStart(similar, end)) + digits + similar.substring(end);
        return of(guess) == bits ? guess : of("") == bits ? "" : null;
    }

    private static int numberEnd(String text) {
        int end = text.length();
        while (end > 0 && !isDigit(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    private static int numberStart(String text, int end) {
        int start = end;
        while (start > 0 && end - start < MAX_DIGITS && isDigit(text.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    private static boolean isDigit(char unit) {
        return unit >= '0' && unit <= '9';
    }
}
