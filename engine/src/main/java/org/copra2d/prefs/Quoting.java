package org.copra2d.prefs;

import java.util.HexFormat;

/** Puts any string on one line, in double quotes with Java's escapes. What is visible stays as it is. */
final class Quoting {
    private static final String PLAIN = "\"\\\n\r\t";
    private static final String ESCAPED = "\"\\nrt";
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    /** What stands in for bytes that were not text. It is always escaped, so a bare one shows damage. */
    static final char REPLACEMENT = '\uFFFD';

    private Quoting() {}

    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().forEach(point -> {
            int escape = PLAIN.indexOf(point);
            if (escape >= 0) {
                quoted.append('\\').append(ESCAPED.charAt(escape));
            } else if (isVisible(point)) {
                quoted.appendCodePoint(point);
            } else {
                for (char unit : Character.toChars(point)) {
                    quoted.append("\\u").append(HEX.toHexDigits(unit));
                }
            }
        });
        return quoted.append('"').toString();
    }

    /** Returns the index after the closing quote of the string that {@code text} starts with. */
    static int end(String text) {
        int at = 1;
        while (at < text.length() && text.charAt(at) != '"') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        if (at >= text.length()) {
            throw new IllegalArgumentException("a quote is not closed");
        }
        return at + 1;
    }

    static String unquote(String quoted) {
        if (!quoted.startsWith("\"") || end(quoted) != quoted.length()) {
            throw new IllegalArgumentException("it is not one string in double quotes");
        }
        StringBuilder text = new StringBuilder();
        int last = quoted.length() - 1;
        int at = 1;
        while (at < last) {
            char next = quoted.charAt(at);
            if (next != '\\') {
                text.append(next);
                at++;
            } else if (ESCAPED.indexOf(quoted.charAt(at + 1)) >= 0) {
                text.append(PLAIN.charAt(ESCAPED.indexOf(quoted.charAt(at + 1))));
                at += 2;
            } else if (quoted.charAt(at + 1) == 'u' && at + 6 <= last) {
                text.append((char) HexFormat.fromHexDigits(quoted, at + 2, at + 6));
                at += 6;
            } else {
                throw new IllegalArgumentException("a backslash starts no escape");
            }
        }
        return text.toString();
    }

    private static boolean isVisible(int point) {
        return switch (Character.getType(point)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.UNASSIGNED,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> false;
            default -> point != REPLACEMENT;
        };
    }
}
