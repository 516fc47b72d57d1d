package org.copra2d.lua;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Ticks;

/**
 * The arguments of one call from Lua, which are taken in order. Every check of an argument's type, and its message, is
 * here. Arguments are counted as the script wrote them, so the object before a colon is not.
 */
final class Arguments {
    private static final int MAX_LIST = 1_000_000;

    private final Session session;
    private final Stack stack;
    private final String function;
    private final int skipped;
    private final int count;
    private int index;

    Arguments(Session session, String function, boolean hasSelf) {
        this.session = session;
        this.function = function;
        stack = session.stack;
        skipped = hasSelf ? 1 : 0;
        count = stack.top();
    }

    /** Returns the stack index of the argument that was taken last. */
    int index() {
        return index;
    }

    /** Returns the number of arguments that have not been taken. */
    int left() {
        return Math.max(0, count - index);
    }

    boolean nextIs(int type) {
        return typeAt(index + 1) == type;
    }

    boolean nextIs(Class<?> type) {
        Peer peer = index < count ? session.peers.at(index + 1) : null;
        return peer != null && type.isInstance(peer.object);
    }

    /** Tells whether the next argument is there, and steps over it if it is nil. */
    boolean has() {
        boolean there = typeAt(index + 1) > Stack.NIL;
        if (!there) {
            index++;
        }
        return there;
    }

    void skip(int arguments) {
        index += arguments;
    }

    /** Takes the table before the colon, for a function that needs nothing from it. */
    void anySelf() {
        take(Stack.TABLE, "table");
    }

    double number() {
        take(Stack.NUMBER, "number");
        return stack.toNumber(index);
    }

    double seconds() {
        double seconds = number();
        if (!(seconds >= 0 && seconds <= Ticks.MAX_SECONDS)) {
            throw bad("seconds from 0 to 100 years expected, got " + seconds);
        }
        return seconds;
    }

    float real() {
        return (float) number();
    }

    float real(float otherwise) {
        return has() ? real() : otherwise;
    }

    /** Drops a fraction, as cocos2d-x does. */
    int integer() {
        double number = number();
        if (!(Math.abs(number) <= Integer.MAX_VALUE || number == Integer.MIN_VALUE)) {
            throw bad("a number that fits 32 bits expected, got " + number);
        }
        return (int) number;
    }

    int integer(int otherwise) {
        return has() ? integer() : otherwise;
    }

    /** Takes one of a family of constants that count from 0, and returns what it stands for. */
    <T> T constant(String family, List<T> meanings) {
        int value = integer();
        if (value < 0 || value >= meanings.size()) {
            throw bad("a " + family + " constant expected, got " + value);
        }
        return meanings.get(value);
    }

    long wholeNumber() {
        double number = number();
        long whole = stack.toInteger(index);
        if (!stack.isInteger(index) && (double) whole != number) {
            throw bad("number has no integer representation");
        }
        return whole;
    }

    /** Like {@link #integer}, with 64 bits. */
    long truncated() {
        double number = number();
        if (stack.isInteger(index)) {
            return stack.toInteger(index);
        }
        if (!(Math.abs(number) < 0x1p63)) {
            throw bad("a number that fits 64 bits expected, got " + number);
        }
        return (long) number;
    }

    /** A nil is false, as a field that was never set is. */
    boolean truth() {
        take(nextIs(Stack.NIL) ? Stack.NIL : Stack.BOOLEAN, "boolean");
        return stack.toBoolean(index);
    }

    boolean truth(boolean otherwise) {
        return has() ? truth() : otherwise;
    }

    /** Takes a string or a number. A whole number has no ".0", since in cocos2d-x's Lua it has none. */
    String text() {
        boolean numeric = nextIs(Stack.NUMBER);
        take(numeric ? Stack.NUMBER : Stack.STRING, "string");
        String text = stack.toText(index);
        return numeric && text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }

    /** Returns a string from the table that was taken last. */
    String textField(String kind, String name) {
        pushField(index, kind, name, Stack.STRING);
        String text = stack.toText(-1);
        stack.pop(1);
        return text;
    }

    /** Returns a number from the table that was taken last. */
    float realField(String kind, String name, float otherwise) {
        return hasField(name) ? field(index, kind, name) : otherwise;
    }

    /** Takes a file's name, and returns the name by which the assets load it. */
    String file() {
        return new Call(session, function, false).findFile(text());
    }

    /** Takes a function, and returns its index. */
    Call.Token function() {
        take(Stack.FUNCTION, "function");
        return new Call.Token(index);
    }

    /** Takes a {@code cc.p}. */
    Vec2 point() {
        take(Stack.TABLE, "cc.p");
        return pointAt(index);
    }

    /** Takes a {@code cc.p}, or two numbers. */
    Vec2 pointOrPair() {
        return nextIs(Stack.NUMBER) ? new Vec2(real(), real()) : point();
    }

    /** Takes a {@code cc.size}, or two numbers. */
    Size size() {
        if (nextIs(Stack.NUMBER)) {
            return new Size(real(), real());
        }
        take(Stack.TABLE, "cc.size");
        return new Size(field(index, "cc.size", "width"), field(index, "cc.size", "height"));
    }

    Rect rect() {
        take(Stack.TABLE, "cc.rect");
        return new Rect(
                field(index, "cc.rect", "x"),
                field(index, "cc.rect", "y"),
                field(index, "cc.rect", "width"),
                field(index, "cc.rect", "height"));
    }

    /** Takes a {@code cc.c3b} or {@code cc.c4b}. */
    Color color() {
        return color("cc.c3b or cc.c4b", 1);
    }

    /** Takes a {@code cc.c4f}. */
    Color fractionColor() {
        return color("cc.c4f", 255);
    }

    List<Vec2> points() {
        take(Stack.TABLE, "table of cc.p");
        return elements(at -> {
            if (stack.type(at) != Stack.TABLE) {
                throw bad("table of cc.p expected, but it holds a " + nameAt(at));
            }
            return pointAt(at);
        });
    }

    <T> T object(Class<T> type) {
        return type.cast(peer(type).object);
    }

    Node node() {
        return object(Node.class);
    }

    NodePeer nodePeer() {
        return (NodePeer) peer(Node.class);
    }

    Peer peer(Class<?> type) {
        index++;
        Peer peer = index <= count ? session.peers.at(index) : null;
        if (peer == null || !type.isInstance(peer.object)) {
            throw expected(session.api.classNameOf(type));
        }
        return peer;
    }

    <T> List<T> table(Class<T> type) {
        String kind = "table of " + session.api.classNameOf(type);
        take(Stack.TABLE, kind);
        return elements(at -> {
            Peer peer = session.peers.at(at);
            if (peer == null || !type.isInstance(peer.object)) {
                throw bad(kind + " expected, but it holds a " + nameAt(at));
            }
            return type.cast(peer.object);
        });
    }

    /** Takes the rest of the arguments, or one table in their place. A nil may end them. */
    <T> List<T> objects(Class<T> type) {
        if (nextIs(Stack.TABLE) && !nextIs(Object.class)) {
            return table(type);
        }
        List<T> objects = new ArrayList<>();
        while (left() > 1 || (left() == 1 && !nextIs(Stack.NIL))) {
            objects.add(object(type));
        }
        return objects;
    }

    /** Returns the refusal of the argument that was taken last. */
    Refusal bad(String why) {
        return new Refusal(
                index > skipped
                        ? "bad argument #" + (index - skipped) + " to '" + function + "' (" + why + ")"
                        : "bad self for '" + function + "' (" + why + "): call it with a colon");
    }

    Refusal expected(String what) {
        return bad(what + " expected, got " + (index > count ? "no value" : nameAt(index)));
    }

    private void take(int type, String name) {
        if (typeAt(++index) != type) {
            throw expected(name);
        }
    }

    private int typeAt(int at) {
        return at > count ? Stack.NONE : stack.type(at);
    }

    private String nameAt(int at) {
        Peer peer = session.peers.at(at);
        return peer != null ? session.api.classNameOf(peer.object) : stack.typeName(at);
    }

    private <T> List<T> elements(IntFunction<T> reader) {
        long length = stack.length(index);
        if (length > MAX_LIST) {
            throw bad("at most " + MAX_LIST + " elements expected, got " + length);
        }
        session.machine.budget.charge(length);
        List<T> elements = new ArrayList<>();
        for (int key = 1; key <= length; key++) {
            stack.pushElement(index, key);
            elements.add(reader.apply(stack.top()));
            stack.pop(1);
        }
        return elements;
    }

    private Vec2 pointAt(int at) {
        return new Vec2(field(at, "cc.p", "x"), field(at, "cc.p", "y"));
    }

    private Color color(String kind, int scale) {
        take(Stack.TABLE, kind);
        return new Color(
                channel(kind, "r", scale),
                channel(kind, "g", scale),
                channel(kind, "b", scale),
                hasField("a") ? channel(kind, "a", scale) : 255);
    }

    private int channel(String kind, String name, int scale) {
        return Math.max(0, Math.min(255, Math.round(field(index, kind, name) * scale)));
    }

    private boolean hasField(String name) {
        boolean there = stack.pushField(index, name) != Stack.NIL;
        stack.pop(1);
        return there;
    }

    private float field(int table, String kind, String name) {
        pushField(table, kind, name, Stack.NUMBER);
        float value = (float) stack.toNumber(-1);
        stack.pop(1);
        return value;
    }

    private void pushField(int table, String kind, String name, int type) {
        if (stack.pushField(table, name) != type) {
            throw bad(kind + " expected, but its field '" + name + "' is " + stack.typeName(-1));
        }
    }
}
