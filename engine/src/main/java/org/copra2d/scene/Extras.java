package org.copra2d.scene;

import static org.copra2d.internal.math.Checks.finite;

import org.copra2d.math.Vec2;
import org.copra2d.render.Shader;
import org.jspecify.annotations.Nullable;

/** The parts of a node that few nodes use. The others have no such object, which keeps them small and quick. */
final class Extras {
    /** Whether the x axis is turned by {@link #rotationSkewY}, and only the y axis by the rotation. */
    boolean axesApart;

    float rotationSkewY;

    @Nullable
    Interpolation interpolation;

    @Nullable
    ViewFilter viewFilter;

    @Nullable
    Shader shader;

    @Nullable
    Shader treeShader;

    /** Whether it was measured to draw one rectangle of a texture, which needs no group to get its shader's margin. */
    boolean drawsOnePicture;

    /** Its children by where they are, once a {@link NodeFinder} has asked. */
    @Nullable
    ChildGrid grid;

    /** The position as shares of the parent's size, if it was last set so. */
    @Nullable
    Vec2 normalizedPosition;

    int indexInShares = Shares.UNLISTED;

    // Changed through the setter, which keeps the tangents in step.
    float skewX;
    float skewY;
    float tanX;
    float tanY;

    static Extras of(Node node) {
        if (node.extras == null) {
            node.extras = new Extras();
        }
        return node.extras;
    }

    static @Nullable Interpolation interpolationOf(Node node) {
        return node.extras == null ? null : node.extras.interpolation;
    }

    /** The walk asks this way, since the JIT inlines no method that names a class which has never been loaded. */
    static boolean isInterpolated(Node node) {
        return node.extras != null && node.extras.interpolation != null;
    }

    static boolean hasAxesApart(Node node) {
        return node.extras != null && node.extras.axesApart;
    }

    /** Is called just before a position is set in points. */
    void beforeMove(Node node) {
        if (interpolation != null) {
            interpolation.beforeMove(node);
        }
        normalizedPosition = null;
    }

    void setSkew(float newX, float newY) {
        finite("skewY", newY);
        skewX = finite("skewX", newX);
        skewY = newY;
        // StrictMath's allocates on newer JDKs, and a skew may change in every frame.
        tanX = (float) Math.tan(Math.toRadians(skewX));
        tanY = (float) Math.tan(Math.toRadians(skewY));
    }
}
