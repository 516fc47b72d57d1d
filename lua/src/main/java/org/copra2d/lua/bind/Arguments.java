package org.copra2d.lua.bind;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import org.copra2d.file.Location;
import org.copra2d.math.Color;
import org.copra2d.math.PointSink;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of one call from Lua, which a body takes in order. They fit one of the function's signatures already.
 * One that the body leaves untaken gets a warning, so none is silently ignored. It is good only during the call, and
 * only the engine implements it.
 */
public interface Arguments {
    /** Returns the object before the colon, in a method. */
    LuaObject self();

    /** Returns the number of arguments that have not been taken, nils included. */
    int left();

    /** Tells whether the next argument is there, and steps over it if it is nil. */
    boolean has();

    /** Tells whether the next argument is of a signature's type, such as {@code "string"} or {@code "cc.Node"}. */
    boolean nextIs(String type);

    /** Steps over arguments that can have no effect. */
    void skip(int arguments);

    /** Takes a number. */
    double number();

    /** Takes a number from 0 to 100 years. A negative one is {@linkplain #forgive forgiven}, as 0. */
    double seconds();

    /** Takes a number. */
    default float real() {
        return (float) number();
    }

    /** Takes a number that may be left out. */
    default float real(float otherwise) {
        return has() ? real() : otherwise;
    }

    /** Takes a number that fits 32 bits, and drops its fraction. */
    int integer();

    /** Takes an {@link #integer()} that may be left out. */
    default int integer(int otherwise) {
        return has() ? integer() : otherwise;
    }

    /** Takes a number that fits 64 bits, and drops its fraction. */
    long longInteger();

    /** Takes one of a family of constants that count from 0, and returns what it stands for. */
    <T> T constant(String family, List<T> meanings);

    /** Takes a boolean. A nil is false, as a field that was never set is. */
    boolean truth();

    /** Takes a boolean that may be left out. */
    default boolean truth(boolean otherwise) {
        return has() ? truth() : otherwise;
    }

    /** Takes a string as UTF-8, or a number, which has no ".0" if it is whole. A nil is forgiven, as an empty string. */
    String text();

    /** Takes a string's bytes. */
    byte[] bytes();

    /** Takes a file's name, and returns what {@link #findFile} does. */
    default String file() {
        return findFile(text());
    }

    /** Returns the name by which the Director's assets load a file of the game. A missing one is a {@link #mistake}. */
    String findFile(String name);

    /** Takes the name of a folder of the game, and finds it as a file is found. A missing one is a {@link #mistake}. */
    Location folder();

    /** Takes a {@code Point}, or two numbers. */
    default Vec2 point() {
        return new Vec2(pointX(), pointY());
    }

    /** Takes what {@link #point()} does, with no garbage, and returns its x. */
    float pointX();

    /** Returns the y of the point that {@link #pointX()} has just taken. */
    float pointY();

    /** Takes a {@code Point[]}. */
    default List<Vec2> points() {
        List<Vec2> points = new ArrayList<>();
        points((x, y) -> points.add(new Vec2(x, y)));
        return points;
    }

    /** Takes the same with no garbage, and gives each point to {@code sink}. */
    void points(PointSink sink);

    /** Takes a {@code Size}, or two numbers. */
    Size size();

    /** Takes a {@code Rect}. */
    Rect rect();

    /** Takes a {@code Color}, which is opaque unless it has an alpha. */
    Color color();

    /** Takes a {@code Color4F}. */
    default Color fractionColor() {
        return Color.argb(fractionArgb());
    }

    /** Takes the same with no garbage, as {@code 0xAARRGGBB}. */
    int fractionArgb();

    /** Takes an instance of a class. */
    <T> T object(Class<T> type);

    /** Takes a list of instances, or else all the arguments that are left. A nil may end those. */
    <T> List<T> objects(Class<T> type);

    /** Takes plain data, and returns a copy as {@code LuaScripts.call} would. */
    @Nullable
    Object data();

    /** Takes anything, such as a function, and returns a token to {@linkplain LuaObject#hold hold} or to return. */
    Object value();

    /** Takes a table of functions by their names, and returns a {@linkplain #value() token} for each, sorted by name. */
    SortedMap<String, Object> functions();

    /** Returns a stand-in for an integer, which the body must return at once. Unlike a boxed one, it is no garbage. */
    Object result(long integer);

    /** Like {@link #result(long)}, for a float. */
    Object result(double number);

    /** Like {@link #result(long)}, for two floats. */
    Object results(double first, double second);

    /** Returns an error to throw, which says why the argument that was taken last is refused. */
    RuntimeException bad(String why);

    /**
     * Returns an error to throw, for a mistake at which cocos2d-x does nothing. Where scripts are forgiven, it is only
     * a warning, and the call returns nil, or its object if it would have. An asset that cannot be loaded is treated so too.
     */
    RuntimeException mistake(String what);

    /** Throws an error for a mistake that cocos2d-x overlooks or, where scripts are forgiven, warns and returns. */
    void forgive(String what);

    /** Warns, once for each line of a script, in the function's name. */
    void warn(String what);
}
