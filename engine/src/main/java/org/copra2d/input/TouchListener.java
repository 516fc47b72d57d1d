package org.copra2d.input;

/** Hears touches one by one. A touch that it claims ends in exactly one call of ended or cancelled. */
@FunctionalInterface
public interface TouchListener {
    /** Called for a new touch, wherever it is. Returns true to claim it and hear the rest of it. */
    boolean onTouchBegan(Touch touch);

    /** Called when a claimed touch moves. */
    default void onTouchMoved(Touch touch) {}

    /** Called when a claimed touch is lifted. */
    default void onTouchEnded(Touch touch) {}

    /**
     * Called when a claimed touch is lost: the listener or its node was paused or removed, a transition began, the
     * window lost the focus, or an earlier listener stopped the touch's end from propagating.
     */
    default void onTouchCancelled(Touch touch) {}
}
