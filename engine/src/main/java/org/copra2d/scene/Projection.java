package org.copra2d.scene;

import org.copra2d.math.Affine;
import org.copra2d.math.Vec2;

/**
 * A node whose {@link Node#visit} shows its contents somewhere other than where its transform puts them, as a camera
 * does. Implementing this has conversions and hit tests agree with the picture.
 */
public interface Projection {
    /**
     * Follows {@code map}, which leads into this node's space, with what its visit does to that space. Where the contents
     * are shown more than once, that is the main showing, so that a conversion can always be undone.
     */
    void project(Affine map);

    /**
     * Tells whether the content of a node is shown at a point of the screen. The node is this one or below it, and only
     * the nearest projection is asked.
     */
    boolean isShownAt(Node node, Vec2 point);

    /** Sets {@code result} to the map from a node's space to its parent's as it is drawn, interpolated or not. */
    static Affine drawnTransform(Node node, Affine result) {
        Interpolation interpolation = Extras.interpolationOf(node);
        return interpolation == null ? Transform.toParent(node, result) : interpolation.peek(node, result);
    }
}
