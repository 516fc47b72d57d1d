package org.copra2d.cocos.syntax;

import org.copra2d.cocos.syntax.Token.Kind;

/** The parser's place in a script: the next two tokens, and how deeply it is nested there. */
final class Tokens {
    /** Lua's own compiler stops at the same depth. */
    private static final int MAX_DEPTH = 200;

    private final Lexer lexer;
    private Token next;
    private Token afterNext;
    private int end;
    private int depth;

    Tokens(String source) throws SyntaxException {
        lexer = new Lexer(source);
        next = lexer.next();
        afterNext = lexer.next();
    }

    Token next() {
        return next;
    }

    Token afterNext() {
        return afterNext;
    }

    /** Returns the offset after the last token that was taken. */
    int end() {
        return end;
    }

    Token take() throws SyntaxException {
        Token taken = next;
        end = taken.end();
        next = afterNext;
        afterNext = lexer.next();
        return taken;
    }

    /** Takes a keyword or a sign if it comes next, and tells whether it did. */
    boolean skip(String symbol) throws SyntaxException {
        boolean there = next.is(symbol);
        if (there) {
            take();
        }
        return there;
    }

    Token expect(String symbol) throws SyntaxException {
        require(next.is(symbol));
        return take();
    }

    Token expect(Kind kind) throws SyntaxException {
        require(next.kind() == kind);
        return take();
    }

    void descend() throws SyntaxException {
        require(++depth <= MAX_DEPTH);
    }

    void ascend() {
        depth--;
    }

    void require(boolean holds) throws SyntaxException {
        if (!holds) {
            throw new SyntaxException(next.line());
        }
    }
}
