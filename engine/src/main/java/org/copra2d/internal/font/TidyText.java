package org.copra2d.internal.font;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * A text as it is laid out: accents are composed, a tab is spaces, every line ends in {@code \n}, and other controls
 * are gone. It is filled again and again.
 */
final class TidyText {
    private static final int TAB_SPACES = 4;

    /** Sorting a letter's marks takes quadratic time, and no language puts nearly this many on one. */
    private static final Pattern TOO_MANY_MARKS = Pattern.compile("(\\p{M}{30})\\p{M}++");

    char[] chars = new char[0];
    int length;

    private final Skeleton skeleton = new Skeleton();
    private boolean skeletonIsComposed = true;

    void set(char[] text, int textLength, FontChain fonts) {
        if (isComposed(text, textLength, fonts)) {
            replaceControls(text, textLength);
        } else {
            char[] composed = compose(new String(text, 0, textLength)).toCharArray();
            replaceControls(composed, composed.length);
        }
    }

    private boolean isComposed(char[] text, int textLength, FontChain fonts) {
        for (int at = 0; at < textLength; ) {
            int character = Character.codePointAt(text, at, textLength);
            if (fonts.infoOf(character).mayCompose) {
                if (skeleton.set(text, 0, textLength)) {
                    String bare = skeleton.toString();
                    skeletonIsComposed = compose(bare).equals(bare);
                }
                return skeletonIsComposed;
            }
            at += Character.charCount(character);
        }
        return true;
    }

    /** Many fonts have an accented letter but not its accent alone. */
    private static String compose(String text) {
        return Normalizer.normalize(TOO_MANY_MARKS.matcher(text).replaceAll("$1"), Normalizer.Form.NFC);
    }

    private void replaceControls(char[] text, int textLength) {
        length = 0;
        for (int at = 0; at < textLength; at++) {
            if (length + TAB_SPACES > chars.length) {
                chars = Arrays.copyOf(chars, 2 * (length + TAB_SPACES));
            }
            char character = text[at];
            if (character == '\t') {
                Arrays.fill(chars, length, length + TAB_SPACES, ' ');
                length += TAB_SPACES;
            } else if (endsLine(character)) {
                if (character != '\n' || at == 0 || text[at - 1] != '\r') {
                    chars[length++] = '\n';
                }
            } else if (!Character.isISOControl(character)) {
                chars[length++] = character;
            }
        }
    }

    static boolean endsLine(int character) {
        return (character >= '\n' && character <= '\r')
                || character == 0x85
                || character == 0x2028
                || character == 0x2029;
    }
}
