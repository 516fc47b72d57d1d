package org.copra2d.scene;

import org.copra2d.math.Affine;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Node#visit} draws nodes with, through the transform and the passes that the canvas has at that moment. It
 * is valid only during that call, and only the engine implements it.
 */
public interface Visit {
    /** Draws the node itself and its children, in order. It may be called any number of times. */
    void drawContents();

    /**
     * Draws another node and all below it as if it were a child, such as a stencil, or the world in a minimap. It may be
     * in a scene or not. A node whose own {@code visit} is under way is left out.
     */
    void drawTree(Node root);

    /**
     * Draws another node and its children as its own {@link #drawContents} would: in the coordinates that are drawn in now,
     * in its own colour, and without its transform or its {@code visit}. One that is hidden, or that the walk is inside, is
     * left out.
     */
    void drawContentsOf(Node other);

    /** Names the view that the rest of this call draws, for each {@link ViewFilter}, and returns the one before it. */
    @Nullable
    Object setView(@Nullable Object view);

    /** Sets {@code result} to the map from the coordinates that are drawn in now to the target's pixels, and returns it. */
    Affine getPixelTransform(Affine result);
}
