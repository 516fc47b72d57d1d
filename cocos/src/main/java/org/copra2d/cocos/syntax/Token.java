package org.copra2d.cocos.syntax;

/**
 * One word or sign of a script.
 *
 * @param text as it is written, with a char for each byte
 * @param start the offset of its first byte
 * @param line where it starts, from 1
 */
public record Token(Kind kind, String text, int start, int line) {
    /** What a token is. A keyword is a {@code SYMBOL}, except {@code goto}, which Lua 5.1 allows as a name. */
    public enum Kind {
        NAME,
        NUMBER,
        STRING,
        SYMBOL,
        END
    }

    /** Returns the offset after its last byte. */
    public int end() {
        return start + text.length();
    }

    /** Tells whether it is this keyword or sign. */
    public boolean is(String symbol) {
        return kind == Kind.SYMBOL && text.equals(symbol);
    }

    /** Returns what is between a string's quotes or brackets, with its escapes as they are written. */
    public String contents() {
        int quote = text.charAt(0) == '[' ? text.indexOf('[', 1) + 1 : 1;
        return text.substring(quote, text.length() - quote);
    }
}
