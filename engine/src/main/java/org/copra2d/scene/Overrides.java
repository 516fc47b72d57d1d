package org.copra2d.scene;

import java.lang.reflect.Method;
import org.copra2d.render.Canvas;
import org.jspecify.annotations.Nullable;

/**
 * Finds out how a class of node draws. Only reflection can tell a subclass that overrides a hook from one that does not.
 * Where it cannot, as after obfuscation, the answer is the one that is slow but safe.
 */
final class Overrides {
    private static final ClassValue<Integer> FLAGS = new ClassValue<>() {
        @Override
        protected Integer computeValue(Class<?> type) {
            Method draw = find(type, "draw", Canvas.class);
            Method visit = find(type, "visit", Canvas.class, Visit.class);
            return (draw != null && draw.isAnnotationPresent(Retained.class) ? 0 : Flags.LIVE)
                    | (visit != null && visit.getDeclaringClass() == Node.class ? 0 : Flags.WRAPS);
        }
    };

    private Overrides() {}

    /** Returns {@link Flags#LIVE} and {@link Flags#WRAPS}, as they hold for a node's class. */
    static int flagsOf(Node node) {
        return FLAGS.get(node.getClass());
    }

    private static @Nullable Method find(@Nullable Class<?> type, String name, Class<?>... parameters) {
        if (type == null) {
            return null;
        }
        try {
            return type.getDeclaredMethod(name, parameters);
        } catch (NoSuchMethodException inherited) {
            return find(type.getSuperclass(), name, parameters);
        } catch (LinkageError | SecurityException unreadable) {
            return null;
        }
    }
}
