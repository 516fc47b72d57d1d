package org.copra2d.scene;

import org.copra2d.math.Affine;

/**
 * Finds how a node lies in its world, without allocating, for a node that leaves something behind there as it moves.
 * The world is the inside of the nearest {@link Projection}, or else the scene, so no camera or transition counts.
 *
 * <p>Each method sets {@code result} and returns it. With {@code asDrawn}, which is for a {@code draw}, an
 * {@linkplain Node#setInterpolated interpolated} node counts where it is drawn and not where it is.
 */
public final class WorldSpace {
    private final Affine outer = new Affine();

    /** Makes one, which a node keeps for its own use. */
    public WorldSpace() {}

    /** Finds the map from a node's space to its world's. */
    public Affine toWorld(Node node, boolean asDrawn, Affine result) {
        toParent(node, asDrawn, result);
        for (Node above = node.parent; above != null && !isWorld(above); above = above.parent) {
            result.setProduct(toParent(above, asDrawn, outer), result);
        }
        return result;
    }

    private static boolean isWorld(Node node) {
        return node instanceof Scene || node instanceof Projection;
    }

    /** Finds the map from a node's space to its parent's. */
    public Affine toParent(Node node, boolean asDrawn, Affine result) {
        Interpolation interpolation = asDrawn ? Extras.interpolationOf(node) : null;
        return interpolation == null ? Transform.toParent(node, result) : interpolation.toParent(node, result);
    }
}
