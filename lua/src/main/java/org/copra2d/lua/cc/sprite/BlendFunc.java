package org.copra2d.lua.cc.sprite;

import java.util.Map;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.render.BlendFactor;
import org.copra2d.render.BlendMode;
import org.copra2d.scene.Node;

/** OpenGL's blend factors, as scripts give them, and the blend modes that they stand for. */
public final class BlendFunc {
    /** The signature of a method that {@linkplain #take takes} a pair of factors. */
    public static final String SETTER = "setBlendFunc(func: table) or (src: integer, dst: integer)";

    /** What a script gave one node last. */
    private BlendMode given = BlendMode.NORMAL;

    private BlendFunc() {}

    /** Adds {@code setBlendFunc} and {@code getBlendFunc} to a class. */
    public static <T extends Node> LuaClass<T> bind(LuaClass<T> type) {
        return type.method(SETTER, BlendFunc::set).query("getBlendFunc(): table", BlendFunc::get);
    }

    /** Takes a table of two factors, or the two, and returns them as they are. */
    public static BlendMode take(Arguments in) {
        if (!in.nextIs("table")) {
            int source = in.integer();
            int destination = in.integer();
            return BlendMode.of(factorOf(source, in), factorOf(destination, in));
        }
        if (!(in.data() instanceof Map<?, ?> func
                && func.get("src") instanceof Number source
                && func.get("dst") instanceof Number destination)) {
            throw in.mistake("a blend function needs the numbers 'src' and 'dst'");
        }
        return BlendMode.of(factorOf(source.intValue(), in), factorOf(destination.intValue(), in));
    }

    /** Returns a mode's factors as a script reads them. */
    public static Map<String, Integer> tableOf(BlendMode mode) {
        return Map.of("src", mode.source().glNumber(), "dst", mode.destination().glNumber());
    }

    private static void set(Node node, Arguments in) {
        BlendMode given = take(in);
        node.setBlendMode(meaningOf(given));
        in.self().state(BlendFunc.class, BlendFunc::new).given = given;
    }

    private static Map<String, Integer> get(Node node, Arguments in) {
        BlendMode given = in.self().state(BlendFunc.class, BlendFunc::new).given;
        return tableOf(meaningOf(given) == node.getBlendMode() ? given : node.getBlendMode());
    }

    /**
     * Colours have already been multiplied by their alpha, so a source of {@code SRC_ALPHA} must not do so again, and
     * the usual ways to multiply must leave alone what lies under a clear pixel.
     */
    private static BlendMode meaningOf(BlendMode given) {
        BlendMode mode =
                given.source() == BlendFactor.SOURCE_ALPHA ? BlendMode.of(BlendFactor.ONE, given.destination()) : given;
        boolean multiplies = mode == BlendMode.of(BlendFactor.DESTINATION_COLOR, BlendFactor.ZERO)
                || mode == BlendMode.of(BlendFactor.ZERO, BlendFactor.SOURCE_COLOR);
        return multiplies ? BlendMode.MULTIPLY : mode;
    }

    private static BlendFactor factorOf(int number, Arguments in) {
        BlendFactor factor = BlendFactor.ofGlNumber(number);
        if (factor == null) {
            throw in.mistake(number + " is no blend factor; use one such as gl.ONE or gl.SRC_ALPHA");
        }
        return factor;
    }
}
