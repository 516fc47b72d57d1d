package org.copra2d.text;

import static java.util.Objects.requireNonNull;
import static org.copra2d.internal.font.Characters.isDigit;
import static org.copra2d.text.TextBlock.MAX_LENGTH;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A copy of a text, in an array that the next text reuses. */
final class TextBuffer {
    /** How a text differs from the one before. */
    enum Change {
        NONE,
        /** Only digits took the place of digits. */
        DIGITS,
        OTHER
    }

    char[] chars;
    int length;

    /** The same text, or null if no one has asked for it as a string. */
    private @Nullable String string;

    TextBuffer(CharSequence text) {
        chars = new char[checkLength(text)];
        set(text);
        string = text instanceof String ready ? ready : null;
    }

    Change set(CharSequence text) {
        int newLength = checkLength(text);
        if (newLength > chars.length) {
            chars = Arrays.copyOf(chars, newLength + newLength / 2);
        }
        char[] into = chars;
        int differences = newLength ^ length;
        int otherDifferences = differences;
        for (int at = 0; at < newLength; at++) {
            char old = into[at];
            char character = text.charAt(at);
            into[at] = character;
            differences |= character ^ old;
            otherDifferences |= isDigit(character) && isDigit(old) ? 0 : character ^ old;
        }
        length = newLength;
        if (differences == 0) {
            return Change.NONE;
        }
        // Keeping a caller's new string would have the garbage collector trace it.
        string = null;
        return otherDifferences == 0 ? Change.DIGITS : Change.OTHER;
    }

    private static int checkLength(CharSequence string) {
        int length = requireNonNull(string, "string is null").length();
        if (length > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "string must be at most " + MAX_LENGTH + " characters, but has " + length);
        }
        return length;
    }

    @Override
    public String toString() {
        if (string == null) {
            string = new String(chars, 0, length);
        }
        return string;
    }
}
