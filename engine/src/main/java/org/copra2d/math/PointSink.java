package org.copra2d.math;

/** Takes points one by one, where a list of {@link Vec2} would be garbage. */
@FunctionalInterface
public interface PointSink {
    /** Takes the next point. */
    void add(float x, float y);
}
