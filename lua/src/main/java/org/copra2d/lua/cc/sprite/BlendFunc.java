package org.copra2d.lua.cc.sprite;

import java.util.List;
import java.util.Map;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.render.BlendMode;
import org.copra2d.scene.Node;

/** OpenGL's blend factors, as scripts give them, and the blend modes that they stand for. */
public final class BlendFunc {
    private static final int ZERO = 0;
    private static final int ONE = 1;
    private static final int SRC_COLOR = 0x300;
    private static final int SRC_ALPHA = 0x302;
    private static final int ONE_MINUS_SRC_ALPHA = 0x303;
    private static final int DST_COLOR = 0x306;

    private record Pair(int source, int destination, BlendMode mode) {}

    /** Colours are premultiplied here, so a source of {@code SRC_ALPHA} is one of {@code ONE}. */
    private static final List<Pair> PAIRS = List.of(
            new Pair(ONE, ONE_MINUS_SRC_ALPHA, BlendMode.NORMAL),
            new Pair(SRC_ALPHA, ONE_MINUS_SRC_ALPHA, BlendMode.NORMAL),
            new Pair(SRC_ALPHA, ONE, BlendMode.ADDITIVE),
            new Pair(ONE, ONE, BlendMode.ADDITIVE),
            new Pair(DST_COLOR, ONE_MINUS_SRC_ALPHA, BlendMode.MULTIPLY),
            new Pair(DST_COLOR, ZERO, BlendMode.MULTIPLY),
            new Pair(ZERO, SRC_COLOR, BlendMode.MULTIPLY));

    /** What a script gave one node last. */
    private Pair given = PAIRS.get(0);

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

    private static Pair pairOf(int source, int destination, Arguments in) {
        for (Pair pair : PAIRS) {
            if (pair.source() == source && pair.destination() == destination) {
                return pair;
            }
        }
        boolean adds = destination == ONE;
        in.warn("there is no blend mode for the factors " + source + " and " + destination + ", so the "
                + (adds ? "additive" : "normal") + " one is used");
        return new Pair(source, destination, adds ? BlendMode.ADDITIVE : BlendMode.NORMAL);
    }

    private static Map<String, Integer> get(Node node, Arguments in) {
        Pair given = in.self().state(BlendFunc.class, BlendFunc::new).given;
        Pair pair = given.mode() == node.getBlendMode()
                ? given
                : PAIRS.stream()
                        .filter(each -> each.mode() == node.getBlendMode())
                        .findFirst()
                        .orElse(given);
        return Map.of("src", pair.source(), "dst", pair.destination());
    }
}
