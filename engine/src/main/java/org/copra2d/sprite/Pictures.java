package org.copra2d.sprite;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import org.copra2d.render.Canvas;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/**
 * Tells the scene what a sprite's draw would do, so that it need not be called. The method for that is package-private
 * in {@link Node}, since a protected one would be promised for ever, and a module may look into itself.
 */
final class Pictures {
    private static final MethodHandle SET_PICTURE;

    /** Goes by the parameter and not by the name, which an obfuscator changes. A wrong yes only costs time. */
    private static final ClassValue<Boolean> DRAWS_ITSELF = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            if (type == Sprite.class) {
                return false;
            }
            try {
                for (Method method : type.getDeclaredMethods()) {
                    if (method.getParameterCount() == 1 && method.getParameterTypes()[0] == Canvas.class) {
                        return true;
                    }
                }
            } catch (LinkageError | SecurityException unreadable) {
                return true;
            }
            return get(type.getSuperclass());
        }
    };

    static {
        try {
            SET_PICTURE = MethodHandles.privateLookupIn(Node.class, MethodHandles.lookup())
                    .findVirtual(
                            Node.class,
                            "setPicture",
                            MethodType.methodType(void.class, SpriteFrame.class, boolean.class, boolean.class));
        } catch (ReflectiveOperationException stripped) {
            throw new LinkageError("Node.setPicture is missing; a shrinker must keep it", stripped);
        }
    }

    private Pictures() {}

    /** With no frame, or if the sprite's class overrides {@code draw}, that is called. */
    static void announce(Sprite sprite, @Nullable SpriteFrame frame, boolean flippedX, boolean flippedY) {
        if (!DRAWS_ITSELF.get(sprite.getClass())) {
            try {
                SET_PICTURE.invokeExact((Node) sprite, frame, flippedX, flippedY);
            } catch (RuntimeException | Error thrown) {
                throw thrown;
            } catch (Throwable checked) {
                throw new LinkageError("Node.setPicture declares no exception", checked);
            }
        }
    }
}
