package org.copra2d.lua;

/** A type in a signature, and what it means for an argument. Its name is read once, so that no call compares names. */
record Type(String name, Kind kind) {
    /** The types that are checked alike. */
    enum Kind {
        ANY,
        NIL,
        BOOLEAN,
        NUMBER,
        STRING,
        FUNCTION,
        TABLE,
        POINT,
        SIZE_OR_RECT,
        COLOR,
        LIST,
        INSTANCE
    }

    static Type named(String name) {
        Kind kind = switch (name) {
            case "any" -> Kind.ANY;
            case "nil" -> Kind.NIL;
            case "boolean" -> Kind.BOOLEAN;
            case "number", "integer" -> Kind.NUMBER;
            case "string" -> Kind.STRING;
            case "function" -> Kind.FUNCTION;
            case "table" -> Kind.TABLE;
            case "Point" -> Kind.POINT;
            case "Size", "Rect" -> Kind.SIZE_OR_RECT;
            case "Color", "Color4F" -> Kind.COLOR;
            default -> name.endsWith("[]") ? Kind.LIST : Kind.INSTANCE;
        };
        return new Type(name, kind);
    }

    /** Returns it as an error message gives it. */
    String inWords() {
        return switch (name) {
            case "integer" -> "number";
            case "any" -> "value";
            case "Point" -> "cc.p";
            case "Size" -> "cc.size";
            case "Rect" -> "cc.rect";
            case "Color" -> "cc.c3b or cc.c4b";
            case "Color4F" -> "cc.c4f";
            default ->
                kind == Kind.LIST
                        ? "table of "
                                + named(name.substring(0, name.length() - 2)).inWords()
                        : name;
        };
    }

    /**
     * Tells whether the value at an index, whose Lua type is {@code actual}, is of this type. With {@code converting} it
     * is enough that {@link Call} can take it as one, or say better than this why not. The fields of a table that are to
     * be numbers are checked as they are taken.
     */
    boolean fits(Session session, int at, int actual, boolean converting) {
        return switch (kind) {
            case ANY -> true;
            case NIL -> actual == Stack.NIL;
            case BOOLEAN -> actual == Stack.BOOLEAN || (converting && actual == Stack.NIL);
            case NUMBER -> actual == Stack.NUMBER || (converting && session.stack.isNumber(at));
            case STRING ->
                actual == Stack.STRING
                        || (converting && (actual == Stack.NUMBER || (actual == Stack.NIL && session.forgiving)));
            case FUNCTION -> actual == Stack.FUNCTION;
            default -> actual == Stack.TABLE && fitsTable(session, at, converting);
        };
    }

    private boolean fitsTable(Session session, int at, boolean converting) {
        Peer peer = session.peers.at(at);
        if (kind == Kind.INSTANCE) {
            Class<?> wanted = session.bindings.classNamed(name).javaType;
            return wanted == Void.class || (peer != null && wanted.isInstance(peer.object));
        }
        return peer == null && (converting || looksRight(session.stack, at));
    }

    private boolean looksRight(Stack stack, int table) {
        return switch (kind) {
            case POINT -> stack.hasField(table, "x");
            case SIZE_OR_RECT -> stack.hasField(table, "width");
            case COLOR -> stack.hasField(table, "r");
            case LIST -> stack.length(table) > 0;
            default -> true;
        };
    }
}
