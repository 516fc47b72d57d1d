package org.copra2d.lua;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Builds the classes and functions that scripts call, from the tables in the {@code *Bindings} classes. */
final class Api {
    /** A function's body. It returns a value for {@link Values}, an array for several, or an IntSupplier that pushes them. */
    interface Body {
        @Nullable
        Object call(Arguments arguments);
    }

    /** The body of a method that returns a value. */
    interface Query<T> {
        @Nullable
        Object call(T self, Arguments arguments);
    }

    private final Session session;
    private final Stack stack;
    private final Map<String, Integer> tables = new HashMap<>();
    private final Map<Class<?>, String> names = new HashMap<>();

    Api(Session session) {
        this.session = session;
        stack = session.stack;
    }

    /** Declares the class of a Java type's instances, which inherits from that of its nearest declared superclass. */
    <T> Type<T> type(String name, Class<T> javaType) {
        Type<T> type = new Type<>(name, javaType, nearestName(javaType));
        names.put(javaType, name);
        return type;
    }

    /** Declares a class that makes instances of a Java type which has a class already. */
    <T> Type<T> variant(String name, Class<T> javaType) {
        return new Type<>(name, javaType, classNameOf(javaType));
    }

    /** Declares a class with no instances. */
    Type<Void> service(String name) {
        return new Type<>(name, Void.class, null);
    }

    /** Declares a class whose {@code getInstance} gives the class itself. */
    Type<Void> singleton(String name) {
        Type<Void> type = service(name);
        return type.function("getInstance", arguments -> classTable(name));
    }

    /** Returns a body's result that stands for a class. */
    IntSupplier classTable(String name) {
        return () -> {
            pushClass(name);
            return 1;
        };
    }

    /** Declares a global function of scripts. */
    void global(String name, Body body) {
        define("env", name, name, body);
    }

    /** Declares a function for the module's own Lua code, whose errors give the name that scripts know it by. */
    void host(String name, String shownAs, Body body) {
        define("host", name, shownAs, body);
    }

    void pushClass(String name) {
        stack.pushElement(stack.registry, requireNonNull(tables.get(name), name));
    }

    String classNameOf(Object object) {
        String name = nearestName(object.getClass());
        if (name == null) {
            name = names.entrySet().stream()
                    .filter(entry -> entry.getKey().isInstance(object))
                    .map(Map.Entry::getValue)
                    .findAny()
                    .orElseThrow(() -> new IllegalArgumentException(
                            "a " + object.getClass().getName() + " cannot cross to Lua"));
        }
        return name;
    }

    String classNameOf(Class<?> type) {
        return requireNonNull(nearestName(type));
    }

    private @Nullable String nearestName(Class<?> type) {
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            if (names.containsKey(each)) {
                return names.get(each);
            }
        }
        return null;
    }

    private int pushSelf() {
        stack.pushCopy(1);
        return 1;
    }

    private void define(String table, String name, String shownAs, Body body) {
        stack.pushGlobal(table);
        setFunction(name, shownAs, shownAs.contains(":"), body);
    }

    /** Pops a table, having put a function into it. */
    private void setFunction(String name, String shownAs, boolean hasSelf, Body body) {
        session.machine.pushFunction(shownAs, () -> {
            Object result = body.call(new Arguments(session, shownAs, hasSelf));
            if (result instanceof IntSupplier pusher) {
                return pusher.getAsInt();
            }
            if (result instanceof Object[] several) {
                return session.values.pushAll(several);
            }
            session.values.push(result);
            return 1;
        });
        stack.setField(name);
        stack.pop(1);
    }

    /** One class. All its functions are called with a colon. */
    final class Type<T> {
        private final String name;
        private final Class<T> javaType;
        private final IntSupplier self = Api.this::pushSelf;

        private Type(String name, Class<T> javaType, @Nullable String parent) {
            this.name = name;
            this.javaType = javaType;
            int base = session.machine.enter();
            try {
                stack.pushGlobal("declare");
                session.values.pushAll(new Object[] {name, parent});
                session.machine.call(base, 1);
                tables.put(name, stack.register());
            } finally {
                session.machine.leave(base);
            }
        }

        /** Adds a function that makes an instance of this class. */
        Type<T> maker(String function, Function<Arguments, ? extends T> body) {
            return function(function, arguments -> adopt(body.apply(arguments)));
        }

        /** Returns the peer of an object that a script has just made, as an instance of this class. */
        Peer adopt(T object) {
            Peer peer = session.peers.of(object, () -> name);
            if (peer instanceof NodePeer made) {
                made.madeByScript = true;
            }
            return peer;
        }

        /** Adds a function that needs no instance. */
        Type<T> function(String function, Body body) {
            return add(function, arguments -> {
                arguments.anySelf();
                return body.call(arguments);
            });
        }

        /** Adds a function that needs no instance, and returns the class. */
        Type<T> command(String function, Consumer<Arguments> body) {
            return function(function, arguments -> {
                body.accept(arguments);
                return self;
            });
        }

        /** Adds a method that returns its object, so that calls can be chained. */
        Type<T> method(String method, BiConsumer<T, Arguments> body) {
            return query(method, (object, arguments) -> {
                body.accept(object, arguments);
                return self;
            });
        }

        /** Like {@link #method}, for a node's peer. */
        Type<T> peerMethod(String method, BiConsumer<NodePeer, Arguments> body) {
            return add(method, arguments -> {
                body.accept((NodePeer) arguments.peer(javaType), arguments);
                return self;
            });
        }

        Type<T> query(String method, Query<T> body) {
            return add(method, arguments -> body.call(arguments.object(javaType), arguments));
        }

        Type<T> getter(String method, Function<T, @Nullable Object> body) {
            return query(method, (object, arguments) -> body.apply(object));
        }

        /** Adds a function that takes its own first argument. */
        Type<T> add(String function, Body body) {
            pushClass(name);
            setFunction(function, name + ":" + function, true, body);
            return this;
        }
    }
}
