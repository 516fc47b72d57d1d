package org.copra2d.scene;

import org.copra2d.internal.math.Bounds;
import org.copra2d.internal.render.CachedQuad;
import org.copra2d.internal.render.Viewpoint;
import org.jspecify.annotations.Nullable;

/**
 * What the {@link Measurer} has found out about a node. As a rectangle it is the node's <em>box</em>, which lies around
 * its content in the parent's space, with room for the node to move by its slack. It is out of date while the node has
 * {@link Flags#BOX}.
 */
final class Extent extends Bounds {
    /** Around what the node draws itself, in its own space. It is endless if that is not known. */
    final Bounds own = new Bounds();

    /** Around that and its children's boxes. Until there are children, it is the same object. */
    Bounds content = own;

    /** The quads that were measured in its own drawing, and in the whole subtree. */
    int ownQuads;

    int quads;

    /** What it draws itself, if that can be cached. */
    @Nullable
    CachedQuad ownCache;

    /** The low bits of the frame in which its box was measured. */
    int boxedAt;

    /** Whether the node's scale has changed since then. */
    boolean scaled;

    /** Its box holds it at any scale from 0 up to these, which are 0 if the box has no room for scaling. */
    float mostScaleX;

    float mostScaleY;

    /** How it was last seen as a root, and how its contents were last seen from its own visit. */
    @Nullable
    Viewpoint asRoot;

    @Nullable
    Viewpoint fromVisit;

    boolean holdsScale(float x, float y) {
        return x > 0 && x <= mostScaleX && y > 0 && y <= mostScaleY;
    }
}
