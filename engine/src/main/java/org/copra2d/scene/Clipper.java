package org.copra2d.scene;

import org.copra2d.math.Vec2;

/** A node whose {@link Node#visit} clips its contents. Implementing this keeps what is clipped away from being hit. */
public interface Clipper {
    /** Tells whether its contents show at a point of its own space. */
    boolean showsContentsAt(Vec2 point);

    /** Tells whether every clipper among a node and its ancestors shows its contents at a point of the screen. */
    static boolean noneHides(Node node, Vec2 point) {
        for (Node above = node; above != null; above = above.parent) {
            if (above instanceof Clipper clipper && !clipper.showsContentsAt(above.convertToNodeSpace(point))) {
                return false;
            }
        }
        return true;
    }
}
