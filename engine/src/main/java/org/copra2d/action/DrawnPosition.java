package org.copra2d.action;

/**
 * Where a node is drawn, in its parent's points. That is its position, except while it is interpolated. Only the engine
 * implements it.
 */
public interface DrawnPosition {
    /** Returns x as it is now. */
    float x();

    /** Returns y as it is now. */
    float y();

    /** Has the node drawn somewhere else until its position is next set, and makes it interpolated if that is a change. */
    void set(float x, float y);
}
