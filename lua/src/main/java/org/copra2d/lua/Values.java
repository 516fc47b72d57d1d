package org.copra2d.lua;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/** Carries values between Java and Lua's stack. Tables are copied, and the engine's objects are not. */
final class Values {
    /** A function with the name that its errors give. */
    record NamedFunction(String name, JavaFunction function) {}

    private static final int MAX_DEPTH = 100;

    /** A table may hold one table or string many times over, and each is copied. */
    private static final long MAX_BYTES = 256 << 20;

    private static final int BYTES_PER_VALUE = 64;

    private final Session session;
    private final Stack stack;
    private long bytesLeft;

    Values(Session session) {
        this.session = session;
        stack = session.stack;
    }

    /** Pushes each value, and returns how many they are. */
    int pushAll(@Nullable Object[] values) {
        stack.reserve(values.length);
        for (Object value : values) {
            push(value, 0);
        }
        return values.length;
    }

    void push(@Nullable Object value) {
        push(value, 0);
    }

    /** Returns the values from an index to the top. */
    List<@Nullable Object> readFrom(int first) {
        bytesLeft = MAX_BYTES;
        List<@Nullable Object> values = new ArrayList<>();
        for (int index = first, top = stack.top(); index <= top; index++) {
            values.add(read(index, 0));
        }
        return values;
    }

    @Nullable
    Object read(int index) {
        bytesLeft = MAX_BYTES;
        return read(index, 0);
    }

    private void push(@Nullable Object value, int depth) {
        if (value == null) {
            stack.pushNil();
        } else if (value instanceof Float || value instanceof Double) {
            stack.pushNumber(((Number) value).doubleValue());
        } else if (value instanceof Integer
                || value instanceof Long
                || value instanceof Short
                || value instanceof Byte) {
            stack.pushInteger(((Number) value).longValue());
        } else if (value instanceof Boolean truth) {
            stack.pushBoolean(truth);
        } else if (value instanceof CharSequence text) {
            stack.pushText(text.toString());
        } else if (value instanceof byte[] bytes) {
            stack.pushBytes(bytes);
        } else if (value instanceof Held held) {
            held.push();
        } else if (value instanceof Call.Token token) {
            stack.pushCopy(token.index());
        } else if (value instanceof BoundClass<?> type) {
            type.push();
        } else if (value instanceof BoundFunction function) {
            session.machine.pushFunction(function.name, function::call);
        } else if (value instanceof Peer peer) {
            session.peers.pushProxy(peer);
        } else if (value instanceof JavaFunction function) {
            pushFunction("a Java function", function);
        } else if (value instanceof NamedFunction named) {
            pushFunction(named.name(), named.function());
        } else if (!pushTable(value, depth)) {
            session.peers.pushProxy(session.peers.of(value));
        }
    }

    private void pushFunction(String name, JavaFunction function) {
        session.machine.pushFunction(name, () -> {
            push(function.call(readFrom(1)));
            return 1;
        });
    }

    private boolean pushTable(Object value, int depth) {
        if (value instanceof Vec2 point) {
            stack.pushTable(2);
            setNumber("x", point.x());
            setNumber("y", point.y());
        } else if (value instanceof Size size) {
            stack.pushTable(2);
            setNumber("width", size.width());
            setNumber("height", size.height());
        } else if (value instanceof Rect rect) {
            stack.pushTable(4);
            setNumber("x", rect.x());
            setNumber("y", rect.y());
            setNumber("width", rect.width());
            setNumber("height", rect.height());
        } else if (value instanceof Color color) {
            stack.pushTable(4);
            setInteger("r", color.red());
            setInteger("g", color.green());
            setInteger("b", color.blue());
            setInteger("a", color.alpha());
        } else if (value instanceof Collection<?> elements) {
            descend(depth);
            stack.pushTable();
            long key = 0;
            for (Object element : elements) {
                push(element, depth + 1);
                stack.setElement(++key);
            }
        } else if (value instanceof Map<?, ?> map) {
            descend(depth);
            stack.pushTable();
            map.forEach((key, element) -> {
                if (key == null || (key instanceof Number number && Double.isNaN(number.doubleValue()))) {
                    throw new IllegalArgumentException("a Lua table cannot have the key " + key);
                }
                push(key, depth + 1);
                push(element, depth + 1);
                stack.setEntry(-3);
            });
        } else {
            return false;
        }
        return true;
    }

    private void setNumber(String field, double value) {
        stack.pushName(field);
        stack.pushNumber(value);
        stack.setEntry(-3);
    }

    private void setInteger(String field, long value) {
        stack.pushName(field);
        stack.pushInteger(value);
        stack.setEntry(-3);
    }

    private @Nullable Object read(int index, int depth) {
        int type = stack.type(index);
        bytesLeft -= BYTES_PER_VALUE + (type == Stack.STRING ? stack.length(index) : 0);
        if (bytesLeft < 0) {
            throw new IllegalArgumentException("a value for Java may take at most " + (MAX_BYTES >> 20) + " MB");
        }
        return switch (type) {
            case Stack.NIL -> null;
            case Stack.BOOLEAN -> stack.toBoolean(index);
            case Stack.NUMBER ->
                stack.isInteger(index) ? (Object) stack.toInteger(index) : (Object) stack.toNumber(index);
            case Stack.STRING -> session.encodings.textAt(index, false);
            case Stack.TABLE -> readTable(index, depth);
            default -> throw new IllegalArgumentException("a Lua " + stack.typeName(index) + " cannot cross to Java");
        };
    }

    private Object readTable(int index, int depth) {
        descend(depth);
        Peer peer = session.peers.at(index);
        if (peer instanceof NodePeer held) {
            FoundNodes.markFound(held.node);
            return held.node;
        }
        if (peer != null) {
            throw new IllegalArgumentException("a " + peer.type.name + " cannot cross to Java");
        }
        Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
        stack.pushNil();
        while (stack.next(index)) {
            int top = stack.top();
            map.put(read(top - 1, depth + 1), read(top, depth + 1));
            stack.pop(1);
        }
        List<@Nullable Object> list = new ArrayList<>();
        for (long key = 1; map.containsKey(key); key++) {
            list.add(map.get(key));
        }
        if (list.size() == map.size()) {
            return list;
        }
        return session.repeatable ? inOrder(map) : map;
    }

    /** Lua's own order differs from one process to the next. */
    private Map<@Nullable Object, @Nullable Object> inOrder(Map<@Nullable Object, @Nullable Object> map) {
        Map<@Nullable Object, @Nullable Object> sorted = new LinkedHashMap<>();
        map.keySet().stream()
                .sorted(Comparator.comparingDouble(this::rank).thenComparing(String::valueOf))
                .forEach(key -> sorted.put(key, map.get(key)));
        return sorted;
    }

    private double rank(@Nullable Object key) {
        if (key instanceof Node node) {
            return (double) session.peers.of(node).serial;
        }
        return key instanceof Number number ? number.doubleValue() : Double.POSITIVE_INFINITY;
    }

    private void descend(int depth) {
        if (depth == MAX_DEPTH) {
            throw new IllegalArgumentException(
                    "a value that crosses between Lua and Java may be nested at most 100 deep, and not hold itself");
        }
        stack.reserve(0);
    }
}
