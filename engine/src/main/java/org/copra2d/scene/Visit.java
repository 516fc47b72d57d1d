package org.copra2d.scene;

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
}
