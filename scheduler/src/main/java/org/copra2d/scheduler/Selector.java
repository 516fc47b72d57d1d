package org.copra2d.scheduler;

import java.io.Serializable;

/**
 * A timer's or an update's callback.
 *
 * <p>Method references have identity: {@code this::tick} written in two places is one selector. The same method on
 * another receiver is another selector, and a lambda is equal only to itself. The interface is serializable only
 * because that is how Java lets a method reference be read; nothing is ever serialized.
 */
@FunctionalInterface
public interface Selector extends Serializable {
    /** Called with the seconds since the previous call, or since the start, in the owner's time. */
    void call(float dt);
}
