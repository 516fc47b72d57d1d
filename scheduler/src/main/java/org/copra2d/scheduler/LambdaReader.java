package org.copra2d.scheduler;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.invoke.SerializedLambda;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** Gets the {@link SerializedLambda} of the selectors of one class, without serializing anything. */
final class LambdaReader {
    private final @Nullable Method writeReplace;
    private final boolean open;

    LambdaReader(Class<?> type) {
        writeReplace = type.isSynthetic() ? findWriteReplace(type) : null;
        open = writeReplace != null && writeReplace.trySetAccessible();
    }

    /** Returns null if the selector is an instance of an ordinary class. */
    @Nullable
    SerializedLambda read(Serializable selector) {
        if (writeReplace == null) {
            return null;
        }
        try {
            Object form = open ? writeReplace.invoke(selector) : intercept(selector);
            return form instanceof SerializedLambda lambda ? lambda : null;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(
                    "cannot read the selector " + selector.getClass().getName(), e);
        }
    }

    private static @Nullable Method findWriteReplace(Class<?> type) {
        try {
            return type.getDeclaredMethod("writeReplace");
        } catch (NoSuchMethodException e) {
            return null;
        }
    }

    /** The slower way, for a module that is not open: serialization may call what reflection may not. */
    private static @Nullable Object intercept(Serializable selector) {
        try (Interceptor stream = new Interceptor()) {
            stream.writeObject(selector);
            return stream.seen;
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "cannot read the selector " + selector.getClass().getName(), e);
        }
    }

    private static final class Interceptor extends ObjectOutputStream {
        private @Nullable Object seen;

        Interceptor() throws IOException {
            super(OutputStream.nullOutputStream());
            enableReplaceObject(true);
        }

        /** Writing null in its place keeps the stream away from the receiver, which need not be serializable. */
        @Override
        protected @Nullable Object replaceObject(Object object) {
            seen = object;
            return null;
        }
    }
}
