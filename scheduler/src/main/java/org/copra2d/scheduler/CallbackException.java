package org.copra2d.scheduler;

/**
 * Says that a callback, hook or listener threw. The message names its owner, the cause is what it threw, and what
 * others threw in the same step or frame is suppressed.
 */
public final class CallbackException extends RuntimeException {
    private static final long serialVersionUID = 1;

    CallbackException(String message, Throwable cause) {
        super(message, cause);
    }
}
