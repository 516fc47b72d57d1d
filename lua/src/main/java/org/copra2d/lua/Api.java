package org.copra2d.lua;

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

    final Session session;
    private final Stack stack;

    Api(Session session) {
        this.session = session;
        stack = session.stack;
    }

    <T> Type<T> type(String name, Class<T> javaType) {
        return new Type<>(session.bindings.type(name, javaType));
    }

    <T> Type<T> variant(String name, Class<T> javaType) {
        return type(name, javaType);
    }

    <T> Type<T> existing(String name, Class<T> javaType) {
        return new Type<>(session.bindings.classNamed(name, javaType));
    }

    Type<Void> service(String name) {
        return new Type<>((BoundClass<Void>) session.bindings.service(name));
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
        session.bindings.classNamed(name).push();
    }

    String classNameOf(Object object) {
        return classNameOf(object.getClass());
    }

    String classNameOf(Class<?> type) {
        return session.bindings.classOf(type).name;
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

        private final BoundClass<T> bound;

        private Type(BoundClass<T> bound) {
            this.bound = bound;
            name = bound.name;
            javaType = bound.javaType;
        }

        /** Adds a function that makes an instance of this class. */
        Type<T> maker(String function, Function<Arguments, ? extends T> body) {
            return function(function, arguments -> adopt(body.apply(arguments)));
        }

        /** Returns the peer of an object that a script has just made, as an instance of this class. */
        Peer adopt(T object) {
            return bound.adopt(object);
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
