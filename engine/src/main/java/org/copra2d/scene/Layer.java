package org.copra2d.scene;

/**
 * A node for grouping. Unless it is given a size, it covers the visible region while it is running. Its position is
 * that of its lower left corner, and it turns and scales about its middle.
 */
public class Layer extends Node {
    /** Makes an empty layer. */
    public Layer() {
        super(true);
    }
}
