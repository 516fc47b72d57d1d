package org.copra2d.scene;

import org.copra2d.input.InputEvent;
import org.copra2d.math.Rect;
import org.copra2d.render.Canvas;

/**
 * Stands between a Director and the outside world, where the game cannot see it: an inspector, a recorder or a player
 * of recordings. The methods are called in the order in which they stand here, and what they throw is reported as a
 * callback's fault is. See {@link Director#addTool}.
 */
public interface FrameTool {
    /** The delta that makes a frame only draw the scene again. */
    double SKIP = -1;

    /**
     * Sees an event from outside the game: one from the window, or one that is injected between frames.
     *
     * @return true to keep it from later tools and from the game
     */
    default boolean intercept(InputEvent event) {
        return false;
    }

    /**
     * Returns the seconds that the frame is to count for, given what it would count for otherwise. Events that are
     * injected from here are handled in this frame, and pass no tool.
     *
     * <p>After {@link #SKIP}, later tools are not asked and the game has no frame: its input waits, a request to close
     * the window too, no callback or frame event runs, and the frame is not counted.
     */
    default double adjustDelta(double seconds) {
        return seconds;
    }

    /** Draws in world points, above everything else. */
    default void drawOverlay(Canvas canvas, Rect visibleRegion) {}

    /** Called when a frame has been rendered, with false if it was skipped. */
    default void frameEnded(boolean played) {}

    /** Returns true to have another frame run at once, in the same {@code mainLoop}, instead of showing this one. */
    default boolean wantsAnotherFrame() {
        return false;
    }

    /** Called once, when the tool is removed or, before any scene exits, when the Director ends. */
    default void close() {}
}
