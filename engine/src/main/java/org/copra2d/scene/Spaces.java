package org.copra2d.scene;

import org.copra2d.math.Affine;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;

/** Relates a node's space to the screen's, through its ancestors and their {@link Projection}s. */
final class Spaces {
    private Spaces() {}

    static Affine toScreen(Node node) {
        Affine result = new Affine();
        Affine outer = new Affine();
        for (Node above = node; above != null; above = above.parent) {
            if (above instanceof Projection projection) {
                projection.project(result);
            }
            result.setProduct(Transform.toParent(above, outer), result);
        }
        return result;
    }

    static boolean isShownAt(Node node, Vec2 point) {
        for (Node above = node; above != null; above = above.parent) {
            if (above instanceof Projection projection) {
                return projection.isShownAt(node, point);
            }
        }
        return new Rect(0, 0, node.width, node.height).contains(node.convertToNodeSpace(point))
                && Clipper.noneHides(node, point);
    }
}
