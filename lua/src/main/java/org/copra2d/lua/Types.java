package org.copra2d.lua;

/** What the types of a signature mean for a value on the stack. */
final class Types {
    private final Session session;
    private final Stack stack;

    Types(Session session) {
        this.session = session;
        stack = session.stack;
    }

    /** Returns a type as an error message gives it. */
    static String inWords(String type) {
        return switch (type) {
            case "integer" -> "number";
            case "any" -> "value";
            case "Point" -> "cc.p";
            case "Size" -> "cc.size";
            case "Rect" -> "cc.rect";
            case "Color" -> "cc.c3b or cc.c4b";
            case "Color4F" -> "cc.c4f";
            default -> type.endsWith("[]") ? "table of " + inWords(type.substring(0, type.length() - 2)) : type;
        };
    }

    /**
     * Tells whether a value is of a type. With {@code converting} it is enough that {@link Call} can take it as one, or
     * say better than this why not. The fields of a table that are to be numbers are checked as they are taken.
     */
    boolean fits(int at, String type, boolean converting) {
        int actual = stack.type(at);
        return switch (type) {
            case "any" -> true;
            case "nil" -> actual == Stack.NIL;
            case "boolean" -> actual == Stack.BOOLEAN || (converting && actual == Stack.NIL);
            case "number", "integer" -> actual == Stack.NUMBER || (converting && stack.isNumber(at));
            case "string" ->
                actual == Stack.STRING
                        || (converting && (actual == Stack.NUMBER || (actual == Stack.NIL && session.forgiving)));
            case "function" -> actual == Stack.FUNCTION;
            case "table" -> isPlainTable(at);
            case "Point" -> hasField(at, "x", converting);
            case "Size", "Rect" -> hasField(at, "width", converting);
            case "Color", "Color4F" -> hasField(at, "r", converting);
            default -> type.endsWith("[]") ? isPlainTable(at) && (converting || isList(at)) : isInstance(at, type);
        };
    }

    private boolean isPlainTable(int at) {
        return stack.type(at) == Stack.TABLE && session.peers.at(at) == null;
    }

    private boolean hasField(int at, String name, boolean converting) {
        if (!isPlainTable(at)) {
            return false;
        }
        boolean there = stack.pushField(at, name) != Stack.NIL;
        stack.pop(1);
        return there || converting;
    }

    private boolean isList(int at) {
        return stack.length(at) > 0;
    }

    private boolean isInstance(int at, String className) {
        BoundClass<?> wanted = session.bindings.classNamed(className);
        if (wanted.javaType == Void.class) {
            return stack.type(at) == Stack.TABLE;
        }
        Peer peer = session.peers.at(at);
        return peer != null && wanted.javaType.isInstance(peer.object);
    }
}
