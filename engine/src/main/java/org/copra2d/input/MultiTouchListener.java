package org.copra2d.input;

import java.util.List;

/**
 * Hears all the touches that changed together, after every {@link TouchListener} and except for those that one
 * swallowed. Each touch that it saw begin ends in exactly one call of ended or cancelled.
 */
public interface MultiTouchListener {
    /** Called with the touches that have just begun. */
    default void onTouchesBegan(List<Touch> touches) {}

    /** Called with the touches that have just moved. */
    default void onTouchesMoved(List<Touch> touches) {}

    /** Called with the touches that have just been lifted. */
    default void onTouchesEnded(List<Touch> touches) {}

    /** Called with touches that are lost, for the reasons of {@link TouchListener#onTouchCancelled}. */
    default void onTouchesCancelled(List<Touch> touches) {}
}
