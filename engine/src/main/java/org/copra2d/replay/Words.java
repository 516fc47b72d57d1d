package org.copra2d.replay;

/** Makes a game's texts fit a line of a message. */
final class Words {
    private static final int MAX_LENGTH = 80;

    private Words() {}

    static String quote(String text) {
        return '"' + shorten(text) + '"';
    }

    /** Keeps both ends, since a text's last number is where two mostly differ. */
    static String shorten(String text) {
        String kept = text.length() <= MAX_LENGTH
                ? text
                : text.substring(0, MAX_LENGTH / 2) + "..." + text.substring(text.length() - MAX_LENGTH / 2);
        return kept.replace("\n", "\\n");
    }
}
