package org.copra2d.cocos.syntax;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.copra2d.cocos.syntax.Token.Kind;

/** Cuts source text into tokens, in one pass. Each char stands for a byte, so any encoding passes through. */
final class Lexer {
    private static final Set<String> KEYWORDS = Set.of(
            ("and break do else elseif end false for function if in local nil not or repeat return then true until"
                            + " while")
                    .split(" "));
    private static final List<String> LONG_SIGNS = List.of("...", "..", "==", "~=", "<=", ">=", "::", "//", "<<", ">>");
    private static final Pattern NUMBER = Pattern.compile(
            "(?i)(\\d++\\.?+\\d*+|\\.\\d++)(e[+-]?\\d++)?|0x(\\p{XDigit}++\\.?+|\\.)\\p{XDigit}*+(p[+-]?\\d++)?");

    private final String source;
    private int at;
    private int line = 1;

    Lexer(String source) {
        this.source = source;
    }

    Token next() throws SyntaxException {
        skipSpaceAndComments();
        int start = at;
        int firstLine = line;
        Kind kind = scan();
        String text = source.substring(start, at);
        if (kind == Kind.NUMBER && !NUMBER.matcher(text).matches()) {
            throw new SyntaxException(line);
        }
        return new Token(kind == Kind.NAME && KEYWORDS.contains(text) ? Kind.SYMBOL : kind, text, start, firstLine);
    }

    private Kind scan() throws SyntaxException {
        int first = peek(0);
        if (first < 0) {
            return Kind.END;
        }
        if (isDigit(first) || (first == '.' && isDigit(peek(1)))) {
            skipNumber();
            return Kind.NUMBER;
        }
        if (isInName(first)) {
            while (isInName(peek(0))) {
                at++;
            }
            return Kind.NAME;
        }
        if (first == '"' || first == '\'') {
            skipQuoted(first);
            return Kind.STRING;
        }
        if (skipLongBrackets()) {
            return Kind.STRING;
        }
        for (String sign : LONG_SIGNS) {
            if (source.startsWith(sign, at)) {
                at += sign.length();
                return Kind.SYMBOL;
            }
        }
        at++;
        return Kind.SYMBOL;
    }

    private void skipSpaceAndComments() throws SyntaxException {
        while (true) {
            int next = peek(0);
            if (next == ' ' || (next >= '\t' && next <= '\r')) {
                step();
            } else if (next == '-' && peek(1) == '-') {
                at += 2;
                if (!skipLongBrackets()) {
                    while (peek(0) >= 0 && !isLineEnd(peek(0))) {
                        at++;
                    }
                }
            } else {
                return;
            }
        }
    }

    private void skipNumber() {
        String exponent = peek(1) == 'x' || peek(1) == 'X' ? "pP" : "eE";
        while (isInName(peek(0)) || peek(0) == '.') {
            boolean signed = exponent.indexOf(peek(0)) >= 0 && (peek(1) == '+' || peek(1) == '-');
            at += signed ? 2 : 1;
        }
    }

    private void skipQuoted(int quote) throws SyntaxException {
        at++;
        while (peek(0) != quote) {
            if (peek(0) < 0 || isLineEnd(peek(0))) {
                throw new SyntaxException(line);
            }
            if (source.charAt(at++) == '\\') {
                boolean skipsSpace = peek(0) == 'z';
                step();
                while (skipsSpace && (peek(0) == ' ' || (peek(0) >= '\t' && peek(0) <= '\r'))) {
                    step();
                }
            }
        }
        at++;
    }

    /** Steps over {@code [==[ ... ]==]}, if that comes next. */
    private boolean skipLongBrackets() throws SyntaxException {
        int length = bracketLength('[');
        if (length == 0) {
            return false;
        }
        at += length;
        while (bracketLength(']') != length) {
            if (peek(0) < 0) {
                throw new SyntaxException(line);
            }
            step();
        }
        at += length;
        return true;
    }

    private int bracketLength(char bracket) {
        if (peek(0) != bracket) {
            return 0;
        }
        int length = 1;
        while (peek(length) == '=') {
            length++;
        }
        return peek(length) == bracket ? length + 1 : 0;
    }

    /** Steps over a char, or over a line's end in any of its four spellings. */
    private void step() {
        int passed = peek(0);
        at++;
        if (isLineEnd(passed)) {
            line++;
            at += isLineEnd(peek(0)) && peek(0) != passed ? 1 : 0;
        }
    }

    private int peek(int ahead) {
        return at + ahead < source.length() ? source.charAt(at + ahead) : -1;
    }

    private static boolean isLineEnd(int c) {
        return c == '\n' || c == '\r';
    }

    private static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    /** LuaJIT allows any byte beyond ASCII in a name. */
    private static boolean isInName(int c) {
        return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c >= 0x80;
    }
}
