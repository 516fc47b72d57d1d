package org.copra2d.lua;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.IntFunction;
import org.copra2d.file.Location;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.scheduler.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * One call from Lua, whose arguments are on the stack. Every message about an argument is worded here. Arguments are
 * counted as the script wrote them, so the object before a colon is not.
 */
final class Call implements Arguments {
    /** An argument that has been left on the stack. */
    record Token(int index) {}

    /** See {@link Arguments#mistake}. */
    static final class Mistake extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        Mistake(String message) {
            super(message);
        }
    }

    private static final int MAX_LIST = 1_000_000;

    /** A colour's fraction is dropped, as in cocos2d-x, but 3 / 255 must still come to 3. */
    private static final float ROUNDING = 0.001f;

    private final Session session;
    private final Stack stack;
    private final String function;
    private final boolean ofHost;
    private final int skipped;
    private final int count;
    private int index;
    private @Nullable Peer self;

    Call(Session session, String function, boolean hasSelf, boolean ofHost) {
        this.ofHost = ofHost;
        this.session = session;
        this.function = function;
        stack = session.stack;
        skipped = hasSelf ? 1 : 0;
        count = stack.top();
    }

    // For choosing a form. A place counts from 0.

    int given() {
        return count - skipped;
    }

    boolean isNil(int place) {
        return typeAt(skipped + 1 + place) <= Stack.NIL;
    }

    boolean fits(int place, List<String> types, boolean converting) {
        int at = skipped + 1 + place;
        for (int i = 0; i < types.size(); i++) {
            if (at <= count && session.types.fits(at, types.get(i), converting)) {
                return true;
            }
        }
        return false;
    }

    Refusal misfit(int place, Collection<String> types) {
        index = skipped + 1 + place;
        return expected(String.join(
                " or ", types.stream().map(Types::inWords).distinct().toList()));
    }

    /** Takes what {@link BoundFunction.Form#self} asks for. */
    void takeSelf(@Nullable Class<?> type) {
        if (type == Void.class) {
            take(Stack.TABLE, "table");
        } else if (type != null) {
            self = peer(type);
        }
    }

    void warnOfUntaken() {
        for (int at = index + 1; at <= count; at++) {
            if (stack.type(at) != Stack.NIL) {
                warn("argument #" + (at - skipped) + " is not used");
                return;
            }
        }
    }

    // For the body

    @Override
    public Peer self() {
        return requireNonNull(self, "only a method has an object");
    }

    @Override
    public int left() {
        return Math.max(0, count - index);
    }

    @Override
    public boolean has() {
        boolean there = typeAt(index + 1) > Stack.NIL;
        if (!there) {
            index++;
        }
        return there;
    }

    @Override
    public boolean nextIs(String type) {
        return index < count && session.types.fits(index + 1, type, false);
    }

    @Override
    public void skip(int arguments) {
        index += arguments;
    }

    @Override
    public double number() {
        if (++index > count || !stack.isNumber(index)) {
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
        take(typeAt(index + 1) == Stack.NIL ? Stack.NIL : Stack.BOOLEAN, "boolean");
        return stack.toBoolean(index);
    }

    @Override
    public String text() {
        int type = typeAt(index + 1);
        if (type == Stack.NIL && session.forgiving) {
            warn("argument #" + (++index - skipped) + " is nil, which counts as an empty string");
            return "";
        }
        take(type == Stack.NUMBER ? type : Stack.STRING, "string");
        String text = session.encodings.textAt(index, !ofHost && !session.forgiving);
        return type == Stack.NUMBER && text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }

    @Override
    public byte[] bytes() {
        if (typeAt(index + 1) != Stack.STRING) {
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
    public Vec2 point() {
        if (typeAt(index + 1) != Stack.TABLE) {
            return new Vec2(real(), real());
        }
        return pointAt(++index);
    }

    @Override
    public List<Vec2> points() {
        take(Stack.TABLE, "table of cc.p");
        return elements(at -> {
            if (stack.type(at) != Stack.TABLE) {
                throw bad("table of cc.p expected, but it holds a " + nameAt(at));
            }
            return pointAt(at);
        });
    }

    @Override
    public Size size() {
        if (typeAt(index + 1) != Stack.TABLE) {
            return new Size(real(), real());
        }
        index++;
        return new Size(field(index, "cc.size", "width"), field(index, "cc.size", "height"));
    }

    @Override
    public Rect rect() {
        take(Stack.TABLE, "cc.rect");
        return new Rect(
                field(index, "cc.rect", "x"),
                field(index, "cc.rect", "y"),
                field(index, "cc.rect", "width"),
                field(index, "cc.rect", "height"));
    }

    @Override
    public Color color() {
        return color("cc.c3b or cc.c4b", 1);
    }

    @Override
    public Color fractionColor() {
        return color("cc.c4f", 255);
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
        return ++index > count ? null : session.values.read(index);
    }

    @Override
    public Token value() {
        if (++index > count) {
            throw expected("value");
        }
        return new Token(index);
    }

    @Override
    public Refusal bad(String why) {
        return new Refusal(
                index > skipped
                        ? "bad argument #" + (index - skipped) + " to '" + function + "' (" + why + ")"
                        : "bad self for '" + function + "' (" + why + "): call it with a colon");
    }

    @Override
    public Mistake mistake(String what) {
        return new Mistake(what);
    }

    @Override
    public void forgive(String what) {
        if (!session.forgiving) {
            throw mistake(what);
        }
        warn(what);
    }

    @Override
    public void warn(String what) {
        session.warnings.warn(function, what);
    }

    private Peer peer(Class<?> type) {
        Peer peer = ++index <= count ? session.peers.at(index) : null;
        if (peer == null || !type.isInstance(peer.object)) {
            throw expected(nameOf(type));
        }
        return peer;
    }

    private Refusal expected(String what) {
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

    private String nameOf(Class<?> type) {
        return type == Object.class ? Bindings.ROOT_CLASS : session.bindings.classOf(type).name;
    }

    private String nameAt(int at) {
        Peer peer = session.peers.at(at);
        return peer != null ? peer.type.name : stack.typeName(at);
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
        float exact = field(index, kind, name) * scale;
        int value = (int) (exact + Math.copySign(ROUNDING, exact));
        // cocos2d-x keeps a byte's low bits, so that is the colour which the game's author saw.
        if (session.forgiving && scale == 1 && value != (value & 0xFF)) {
            warn("a colour's '" + name + "' of " + value + " is not from 0 to 255, and counts as " + (value & 0xFF));
            return value & 0xFF;
        }
        return Math.max(0, Math.min(255, value));
    }

    private boolean hasField(String name) {
        boolean there = stack.pushField(index, name) != Stack.NIL;
        stack.pop(1);
        return there;
    }

    /** cocos2d-x reads a field that is missing, or is no number, as 0. */
    private float field(int table, String kind, String name) {
        int type = stack.pushField(table, name);
        if (type == Stack.NIL && session.forgiving) {
            warn("a " + kind + " has no field '" + name + "', which counts as 0");
        } else if (type != Stack.NUMBER && !stack.isNumber(-1)) {
            if (!session.forgiving) {
                throw bad(kind + " expected, but its field '" + name + "' is " + stack.typeName(-1));
            }
            warn("the field '" + name + "' of a " + kind + " is " + stack.typeName(-1) + ", which counts as 0");
        }
        float value = (float) stack.toNumber(-1);
        stack.pop(1);
        return value;
    }
}
