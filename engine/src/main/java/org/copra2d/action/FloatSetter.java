package org.copra2d.action;

/** Takes the values of {@link Actions#actionFloat}. */
@FunctionalInterface
public interface FloatSetter {
    /** Takes the present value. */
    void set(float value);
}
