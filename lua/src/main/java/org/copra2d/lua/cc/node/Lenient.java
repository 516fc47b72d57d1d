package org.copra2d.lua.cc.node;

import java.util.function.BiConsumer;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;

/** Takes values that the engine refuses and cocos2d-x does not look at, so that they do not stop a project. */
final class Lenient {
    private Lenient() {}

    /** Returns a method's body for which a refusal, as of a NaN, is a {@linkplain Arguments#mistake mistake}. */
    static <T> BiConsumer<T, Arguments> lenient(BiConsumer<T, Arguments> body) {
        return (self, in) -> {
            try {
                body.accept(self, in);
            } catch (IllegalArgumentException refused) {
                throw in.mistake(String.valueOf(refused.getMessage()));
            }
        };
    }

    /** Returns a width or a height. A negative one is forgiven, as 0. */
    static float extent(float points, Arguments in) {
        if (points < 0) {
            in.forgive("a width or a height must not be negative, but is " + points);
        }
        return Math.max(0, points);
    }

    /** Takes an opacity, and clamps it. cocos2d-x keeps only the low byte, so that is what a project gets. */
    static int opacity(Arguments in, Binder binder) {
        double opacity = in.number();
        if (!binder.isForgiving() || (opacity > -1 && opacity < 256)) {
            return Math.max(0, Math.min(255, (int) opacity));
        }
        int wrapped = (int) opacity & 0xFF;
        in.warn("an opacity of " + opacity + " is not from 0 to 255, and counts as " + wrapped);
        return wrapped;
    }

    /** Takes a local z order. One beyond 32 bits, such as {@code math.huge}, is forgiven, as the nearest within them. */
    static int zOrder(Arguments in) {
        double z = in.number();
        if (!(z >= Integer.MIN_VALUE && z <= Integer.MAX_VALUE)) {
            in.forgive("a z order must fit 32 bits, but is " + z);
        }
        return (int) z;
    }
}
