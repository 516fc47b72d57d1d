package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * Says that a callback, hook or listener threw. The message names its owner, the cause is what it threw, and what
 * others threw in the same step or frame is suppressed. It also says that an error of the JVM has
 * {@linkplain Faults#hasHalted halted} the scheduler.
 */
public final class CallbackException extends RuntimeException {
    private static final long serialVersionUID = 1;

    CallbackException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
