package org.copra2d.lua;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.copra2d.file.Location;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.math.Color;
import org.copra2d.math.PointSink;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.scheduler.Ticks;
import org.jspecify.annotations.Nullable;

/** One call from Lua, as its body sees it: the arguments by their types, and results that need no boxing. */
final class Call extends ArgumentCursor {
    /** An argument that has been left on the stack. */
    record Token(int index) {}

    /** Stands for results that are on top of the stack already. */
    record Pushed(int count) {
        static final Pushed ONE = new Pushed(1);
        static final Pushed TWO = new Pushed(2);
    }

    /** See {@link Arguments#mistake}. */
    static final class Mistake extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        Mistake(String message) {
            super(message);
        }
    }

    private static final int MAX_LIST = 1_000_000;

    private final Fields fields;
    private float pointY;

    Call(Session session, BoundFunction function) {
        super(session, function);
        fields = new Fields(session, this);
    }

    @Override
    public double number() {
        int type = slots.type(++index);
        if (type != Stack.NUMBER && !(type == Stack.STRING && stack.isNumber(index))) {
            throw expected("number");
        }
        return stack.toNumber(index);
    }

    @Override
    public double seconds() {
        double seconds = number();
        if (seconds < 0 && session.forgiving) {
            warn("a time of " + seconds + " counts as 0");
            return 0;
        }
        if (!(seconds >= 0 && seconds <= Ticks.MAX_SECONDS)) {
            throw bad("seconds from 0 to 100 years expected, got " + seconds);
        }
        return seconds;
    }

    @Override
    public int integer() {
        double number = number();
        if (!(Math.abs(number) <= Integer.MAX_VALUE || number == Integer.MIN_VALUE)) {
            throw bad("a number that fits 32 bits expected, got " + number);
        }
        return (int) number;
    }

    @Override
    public long longInteger() {
        double number = number();
        if (stack.isInteger(index)) {
            return stack.toInteger(index);
        }
        if (!(Math.abs(number) < 0x1p63)) {
            throw bad("a number that fits 64 bits expected, got " + number);
        }
        return (long) number;
    }

    @Override
    public <T> T constant(String family, List<T> meanings) {
        int value = integer();
        if (value < 0 || value >= meanings.size()) {
            throw bad("a " + family + " constant expected, got " + value);
        }
        return meanings.get(value);
    }

    @Override
    public boolean truth() {
        take(slots.type(index + 1) == Stack.NIL ? Stack.NIL : Stack.BOOLEAN, "boolean");
        return stack.toBoolean(index);
    }

    @Override
    public String text() {
        int type = slots.type(index + 1);
        if (type == Stack.NIL && session.forgiving) {
            warn("argument #" + (++index - skipped) + " is nil, which counts as an empty string");
            return "";
        }
        take(type == Stack.NUMBER ? type : Stack.STRING, "string");
        String text = session.encodings.textAt(index, !function.ofHost && !session.forgiving);
        return type == Stack.NUMBER && text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }

    @Override
    public byte[] bytes() {
        if (slots.type(index + 1) != Stack.STRING) {
            return text().getBytes(UTF_8);
        }
        return stack.copyBytes(++index);
    }

    @Override
    public String findFile(String name) {
        Location found = session.files.find(name);
        if (found == null) {
            throw mistake(session.files.missing(name));
        }
        return session.director.getAssets().nameOf(found);
    }

    @Override
    public Location folder() {
        String name = text();
        Location found = session.files.findFolder(name);
        if (found == null) {
            throw mistake("there is no folder '" + name + "'");
        }
        return found;
    }

    @Override
    public float pointX() {
        boolean isTable = slots.type(index + 1) == Stack.TABLE;
        float x = isTable ? fields.x(++index) : real();
        pointY = isTable ? fields.y(index) : real();
        return x;
    }

    @Override
    public float pointY() {
        return pointY;
    }

    @Override
    public void points(PointSink sink) {
        take(Stack.TABLE, "table of cc.p");
        for (int key = 1, length = listLength(); key <= length; key++) {
            stack.pushElement(index, key);
            int at = stack.top();
            if (stack.type(at) != Stack.TABLE) {
                throw bad("table of cc.p expected, but it holds a " + nameAt(at));
            }
            sink.add(fields.x(at), fields.y(at));
            stack.pop(1);
        }
    }

    @Override
    public Size size() {
        return slots.type(index + 1) == Stack.TABLE ? fields.size(++index) : new Size(real(), real());
    }

    @Override
    public Rect rect() {
        take(Stack.TABLE, "cc.rect");
        return fields.rect(index);
    }

    @Override
    public Color color() {
        return Color.argb(argb("cc.c3b or cc.c4b", 1));
    }

    @Override
    public int fractionArgb() {
        return argb("cc.c4f", 255);
    }

    @Override
    public <T> T object(Class<T> type) {
        return type.cast(peer(type).object);
    }

    @Override
    public <T> List<T> objects(Class<T> type) {
        if (nextIs("table")) {
            index++;
            return elements(at -> {
                Peer peer = session.peers.at(at);
                if (peer == null || !type.isInstance(peer.object)) {
                    throw bad("table of " + nameOf(type) + " expected, but it holds a " + nameAt(at));
                }
                return type.cast(peer.object);
            });
        }
        List<T> objects = new ArrayList<>();
        while (left() > 1 || has()) {
            objects.add(object(type));
        }
        return objects;
    }

    @Override
    public @Nullable Object data() {
        return ++index > slots.count() ? null : session.values.read(index);
    }

    @Override
    public Token value() {
        if (++index > slots.count()) {
            throw expected("value");
        }
        return new Token(index);
    }

    @Override
    public SortedMap<String, Object> functions() {
        take(Stack.TABLE, "table");
        SortedMap<String, Object> functions = new TreeMap<>();
        stack.reserve(0);
        stack.pushNil();
        while (stack.next(index)) {
            int value = stack.top();
            if (stack.type(value - 1) != Stack.STRING || stack.type(value) != Stack.FUNCTION) {
                throw bad("table of functions by their names expected, but it has a " + stack.typeName(value)
                        + " under a " + stack.typeName(value - 1));
            }
            // Both stay on the stack until the call ends, and the walk goes on from a copy of the name.
            functions.put(stack.toText(value - 1), new Token(value));
            stack.reserve(0);
            stack.pushCopy(value - 1);
        }
        return functions;
    }

    @Override
    public Object result(long integer) {
        stack.pushInteger(integer);
        return Pushed.ONE;
    }

    @Override
    public Object result(double number) {
        stack.pushNumber(number);
        return Pushed.ONE;
    }

    @Override
    public Object results(double first, double second) {
        stack.pushNumber(first);
        stack.pushNumber(second);
        return Pushed.TWO;
    }

    private int listLength() {
        long length = stack.length(index);
        if (length > MAX_LIST) {
            throw bad("at most " + MAX_LIST + " elements expected, got " + length);
        }
        session.machine.budget.charge(length);
        return (int) length;
    }

    private <T> List<T> elements(IntFunction<T> reader) {
        List<T> elements = new ArrayList<>();
        for (int key = 1, length = listLength(); key <= length; key++) {
            stack.pushElement(index, key);
            elements.add(reader.apply(stack.top()));
            stack.pop(1);
        }
        return elements;
    }

    private int argb(String kind, int scale) {
        take(Stack.TABLE, kind);
        return fields.argb(index, kind, scale);
    }
}
