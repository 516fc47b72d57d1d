package org.copra2d.lua.cc.sprite;

import java.util.Map;
import java.util.Objects;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.render.BlendFactor;
import org.copra2d.render.BlendMode;
import org.copra2d.scene.Node;

/** OpenGL's blend factors, as scripts give them, and the blend modes that they stand for. */
public final class BlendFunc {
    private static final Map<BlendFactor, Integer> NUMBERS = Map.ofEntries(
            Map.entry(BlendFactor.ZERO, 0),
            Map.entry(BlendFactor.ONE, 1),
            Map.entry(BlendFactor.SOURCE_COLOR, 0x300),
            Map.entry(BlendFactor.ONE_MINUS_SOURCE_COLOR, 0x301),
            Map.entry(BlendFactor.SOURCE_ALPHA, 0x302),
            Map.entry(BlendFactor.ONE_MINUS_SOURCE_ALPHA, 0x303),
            Map.entry(BlendFactor.DESTINATION_ALPHA, 0x304),
            Map.entry(BlendFactor.ONE_MINUS_DESTINATION_ALPHA, 0x305),
            Map.entry(BlendFactor.DESTINATION_COLOR, 0x306),
            Map.entry(BlendFactor.ONE_MINUS_DESTINATION_COLOR, 0x307),
            Map.entry(BlendFactor.SOURCE_ALPHA_SATURATE, 0x308));

    private record Pair(int source, int destination, BlendMode mode) {}

    /** What a script gave one node last. */
    private Pair given = pairOf(BlendMode.NORMAL);

    private BlendFunc() {}

    /** Adds {@code setBlendFunc} and {@code getBlendFunc} to a class. */
    public static <T extends Node> LuaClass<T> bind(LuaClass<T> type) {
        return type.method("setBlendFunc(func: table) or (src: integer, dst: integer)", BlendFunc::set)
                .query("getBlendFunc(): table", BlendFunc::get);
    }

    private static void set(Node node, Arguments in) {
        Pair pair;
        if (in.nextIs("table")) {
            if (!(in.data() instanceof Map<?, ?> func
                    && func.get("src") instanceof Number source
                    && func.get("dst") instanceof Number destination)) {
                throw in.mistake("a blend function needs the numbers 'src' and 'dst'");
            }
            pair = pairOf(source.intValue(), destination.intValue(), in);
        } else {
            pair = pairOf(in.integer(), in.integer(), in);
        }
        node.setBlendMode(pair.mode());
        in.self().state(BlendFunc.class, BlendFunc::new).given = pair;
    }

    /**
     * Colours have already been multiplied by their alpha, so a source of {@code SRC_ALPHA} must not do so again, and
     * the usual ways to multiply must leave alone what lies under a clear pixel.
     */
    private static Pair pairOf(int source, int destination, Arguments in) {
        BlendFactor first = factorOf(source, in);
        BlendMode mode =
                BlendMode.of(first == BlendFactor.SOURCE_ALPHA ? BlendFactor.ONE : first, factorOf(destination, in));
        boolean multiplies = mode == BlendMode.of(BlendFactor.DESTINATION_COLOR, BlendFactor.ZERO)
                || mode == BlendMode.of(BlendFactor.ZERO, BlendFactor.SOURCE_COLOR);
        return new Pair(source, destination, multiplies ? BlendMode.MULTIPLY : mode);
    }

    private static Pair pairOf(BlendMode mode) {
        return new Pair(numberOf(mode.source()), numberOf(mode.destination()), mode);
    }

    private static int numberOf(BlendFactor factor) {
        return Objects.requireNonNull(NUMBERS.get(factor));
    }

    private static BlendFactor factorOf(int number, Arguments in) {
        for (BlendFactor factor : BlendFactor.values()) {
            if (numberOf(factor) == number) {
                return factor;
            }
        }
        throw in.mistake(number + " is no blend factor; use one such as gl.ONE or gl.SRC_ALPHA");
    }

    private static Map<String, Integer> get(Node node, Arguments in) {
        Pair given = in.self().state(BlendFunc.class, BlendFunc::new).given;
        Pair pair = given.mode() == node.getBlendMode() ? given : pairOf(node.getBlendMode());
        return Map.of("src", pair.source(), "dst", pair.destination());
    }
}
