package org.copra2d.lua.bind;

import java.util.function.Supplier;
import org.copra2d.scene.Director;
import org.jspecify.annotations.Nullable;

/**
 * Declares classes and functions in one Lua state. Only the engine implements it.
 *
 * <p>Each function has a <em>signature</em>, such as {@code "scale(x: number, y?: number): Size"}. A call is checked
 * against it before the body runs, and the reference is made from it.
 *
 * <ul>
 *   <li>The types are {@code any}, {@code nil}, {@code boolean}, {@code number}, {@code integer}, {@code string},
 *       {@code function}, {@code table}, {@code Point}, {@code Size}, {@code Rect}, {@code Color} (0 to 255),
 *       {@code Color4F} (0 to 1), a class's name, {@code A|B} for either, and {@code A[]} for a list.
 *   <li>{@code y?} may be left out or nil. A last parameter named {@code ...} takes all the rest.
 *   <li>{@code "move(p: Point) or (x: number, y: number)"} gives one body two forms. Declaring a name again gives it
 *       another form with a body of its own. The first form that fits is taken.
 * </ul>
 *
 * <p>A malformed signature is refused with {@link IllegalArgumentException}.
 */
public interface Binder {
    /** A function's body. It returns what {@code LuaScripts} lets cross to Lua, or an array for several results. */
    @FunctionalInterface
    interface Body {
        /** Runs one call. What it throws becomes a Lua error with the script's file and line. */
        @Nullable
        Object call(Arguments in);
    }

    /** Returns the Director that the scripts run on. */
    Director director();

    /**
     * Declares a class, such as {@code "game.Hero"}, for the instances of a Java type. It inherits from the class of
     * the nearest Java superclass that has one, or else from {@code cc.Ref}.
     */
    <T> LuaClass<T> type(String name, Class<T> javaType);

    /** Like {@link #type(String, Class)}, with the parent named. A Java type that has a class already keeps it. */
    <T> LuaClass<T> type(String name, Class<T> javaType, String parent);

    /** Declares a class with no instances. Its {@code getInstance}, like {@link #classNamed}, gives the class itself. */
    LuaClass<Void> service(String name);

    /**
     * Returns a declared class, to add to it or to give it to a script.
     *
     * @throws IllegalArgumentException if there is none of that name and Java type, which is {@code Void} for a service
     */
    <T> LuaClass<T> classNamed(String name, Class<T> javaType);

    /** Declares a function that is called without a colon. A dotted name puts it in tables, made as needed. */
    void function(String signature, Body body);

    /** Declares a function in the table {@code host}, which {@linkplain #runScript a module's own Lua} alone sees. */
    void hostFunction(String signature, Body body);

    /**
     * Runs a Lua file that lies beside a class, outside the sandbox. It sees Lua's whole library, the table
     * {@code host}, and the scripts' globals as {@code env}. Errors and tracebacks point past it.
     */
    void runScript(Class<?> neighbour, String file);

    /**
     * Returns the Lua side of an object, which is made if need be.
     *
     * @throws IllegalArgumentException if no class is declared for it
     */
    LuaObject objectOf(Object object);

    /** Returns the Lua side of an object, or null if it has none now. */
    @Nullable
    LuaObject find(Object object);

    /** Returns an object that lasts as long as the state, to hold what belongs to no other. */
    LuaObject root();

    /** Returns the state's one value of a type, such as a cache that several modules use, which is made at first use. */
    default <S> S shared(Class<S> type, Supplier<? extends S> maker) {
        return root().state(type, maker);
    }

    /** Frees at once all that no script can reach, as {@code collectgarbage()} does. It pauses the game. */
    void collectGarbage();

    /** Has the first {@code action} under each key run when the state is closed. */
    void onClose(String key, Runnable action);

    /** Gives the host a warning with the script's file and line, once for each line. */
    void warn(String message);

    /** Tells whether the scripts are {@linkplain Arguments#forgive forgiven} what cocos2d-x forgives. */
    boolean isForgiving();

    /** Has the scripts forgiven what cocos2d-x forgives, as an old project needs. */
    void startForgiving();

    /** Has a name in the writable folder mean the game's file of that name if only that exists, as old projects expect. */
    void findSavesInGameFolder();
}
