package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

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

    /**
     * Gives a callback a name, by which a {@linkplain Timers#save saved} timer finds it again. Selectors with one name
     * are one selector. {@link Timers#restore} also takes one for the timer that has this name as its key.
     */
    static Selector named(String name, Selector callback) {
        return new NamedSelector(requireNonNull(name, "name is null"), requireNonNull(callback, "callback is null"));
    }
}
