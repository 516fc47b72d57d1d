package org.copra2d.cocos.syntax;

import org.jspecify.annotations.Nullable;

/** An expression that the parser has read, with as much of its structure as listeners need. */
public final class Expression {
    /** What an expression is, and what its token and its owner then are. */
    public enum Kind {
        /** A name that no scope declares. */
        GLOBAL,
        /** A declared name. Its owner is the value that it was declared with, if any. */
        LOCAL,
        /** {@code owner.token}. */
        FIELD,
        /** {@code owner:token}, as it is called or defined. */
        METHOD,
        /** {@code owner[...]}. Its token is the key if that is a string, and otherwise the bracket. */
        INDEX,
        /** A call of its owner. Its token is the first after that. */
        CALL,
        /** A string literal. */
        STRING,
        /** A number literal. */
        NUMBER,
        /** A table constructor. */
        TABLE,
        /** A binary operation, whose token is the operator and whose owner is the right operand. */
        BINARY,
        /** Anything else. */
        OTHER
    }

    private final Kind kind;
    private final Token token;
    private final @Nullable Expression owner;
    private final int start;
    private final int end;

    Expression(Kind kind, Token token, @Nullable Expression owner, int start, int end) {
        this.kind = kind;
        this.token = token;
        this.owner = owner;
        this.start = start;
        this.end = end;
    }

    /** Returns what it is. */
    public Kind kind() {
        return kind;
    }

    /** Returns the token that its {@link Kind} names, or else its first. */
    public Token token() {
        return token;
    }

    /** Returns the expression that its {@link Kind} names, or null. */
    public @Nullable Expression owner() {
        return owner;
    }

    /** Returns the offset of its first byte. */
    public int start() {
        return start;
    }

    /** Returns the offset after its last byte. */
    public int end() {
        return end;
    }
}
