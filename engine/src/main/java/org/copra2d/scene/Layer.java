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

    /** Takes the size now that it would take on entering a scene of {@code host}, so that it can be laid out first. */
    public void fitToScreen(Director host) {
        checkThread();
        fitTo(host);
    }
}
