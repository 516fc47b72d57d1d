package org.copra2d.lua.bind;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A class that scripts see, whose functions are all called with a colon. {@link Binder} says how signatures are
 * written. A body may return the class itself. Only the engine implements it.
 *
 * @param <T> the Java type of its instances
 */
public interface LuaClass<T> {
    /**
     * The body of a method that has a result.
     *
     * @param <T> the Java type of the object
     */
    @FunctionalInterface
    interface Query<T> {
        /** Runs one call, as {@link Binder.Body} does. */
        @Nullable
        Object call(T self, Arguments in);
    }

    /** Adds a function of the class that makes an instance, or returns null for nil. The signature needs no result. */
    LuaClass<T> maker(String signature, Function<Arguments, ? extends @Nullable T> body);

    /** Adds a function of the class that has a result. */
    LuaClass<T> function(String signature, Binder.Body body);

    /** Adds a function of the class that returns the class, so that calls can be chained. */
    LuaClass<T> command(String signature, Consumer<Arguments> body);

    /** Adds a method that returns its object, so that calls can be chained. */
    LuaClass<T> method(String signature, BiConsumer<T, Arguments> body);

    /** Adds a method that has a result. */
    LuaClass<T> query(String signature, Query<T> body);

    /** Adds a method that has a result and no parameters. */
    default LuaClass<T> getter(String signature, Function<T, @Nullable Object> body) {
        return query(signature, (self, in) -> body.apply(self));
    }

    /** Adds a {@link #getter} of a float, which makes no garbage. */
    default LuaClass<T> numberGetter(String signature, ToDoubleFunction<T> body) {
        return query(signature, (self, in) -> in.result(body.applyAsDouble(self)));
    }

    /** Adds a {@link #getter} of an integer, which makes no garbage. */
    default LuaClass<T> integerGetter(String signature, ToLongFunction<T> body) {
        return query(signature, (self, in) -> in.result(body.applyAsLong(self)));
    }

    /** Gives a function that has been added a second name. */
    LuaClass<T> alias(String name, String original);

    /** Makes a new object an instance of this class, for a maker that needs its Lua side before it returns. */
    LuaObject adopt(T object);
}
