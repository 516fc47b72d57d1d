package org.copra2d.scene;

import static org.copra2d.internal.math.Checks.finite;

import org.copra2d.internal.math.Turn;
import org.copra2d.math.Affine;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.jspecify.annotations.Nullable;

/**
 * How a node lies in its parent: translate(position) · rotate · scale · skew · translate(−anchor · size). The position
 * and the rotation are in the node itself.
 */
final class Transform {
    /** Whether the x axis is turned by {@link #rotationSkewY}, and only the y axis by the rotation. */
    boolean axesApart;

    float rotationSkewY;

    @Nullable
    Interpolation interpolation;

    /** The position as shares of the parent's size, if it was last set so. */
    @Nullable
    Vec2 normalizedPosition;

    /** Whether the size follows the screen's. */
    boolean screenSized;

    float anchorX;
    float anchorY;
    float width;
    float height;
    boolean positionIgnoresAnchor;
    float scaleX = 1;
    float scaleY = 1;

    // Changed through the setter, which keeps the tangents in step.
    float skewX;
    float skewY;

    private float tanX;
    private float tanY;

    void setAnchor(float newX, float newY) {
        finite("the anchor's y", newY);
        anchorX = finite("the anchor's x", newX);
        anchorY = newY;
    }

    void setSize(float newWidth, float newHeight) {
        if (finite("width", newWidth) < 0 || finite("height", newHeight) < 0) {
            throw new IllegalArgumentException(
                    "width and height must not be negative, but are " + newWidth + " and " + newHeight);
        }
        width = newWidth;
        height = newHeight;
    }

    void setScale(float newX, float newY) {
        finite("scaleY", newY);
        scaleX = finite("scaleX", newX);
        scaleY = newY;
    }

    void setSkew(float newX, float newY) {
        finite("skewY", newY);
        skewX = finite("skewX", newX);
        skewY = newY;
        // StrictMath's allocates on newer JDKs, and a skew may change in every frame.
        tanX = (float) Math.tan(Math.toRadians(skewX));
        tanY = (float) Math.tan(Math.toRadians(skewY));
    }

    /** With the next, returns the way from the position to the point that the node turns about. */
    float positionToPivotX() {
        return positionIgnoresAnchor ? anchorX * width : 0;
    }

    float positionToPivotY() {
        return positionIgnoresAnchor ? anchorY * height : 0;
    }

    Rect content() {
        return new Rect(0, 0, width, height);
    }

    /** Sets {@code result} to the map from a node's space to its parent's, and returns it. */
    static Affine toParent(Node node, Affine result) {
        return node.transform.toParent(node.x, node.y, node.rotation, result);
    }

    /** The same, for a position and clockwise degrees that are given. */
    Affine toParent(float atX, float atY, float rotation, Affine result) {
        float degrees = Turn.reduce(rotation);
        float cos = rotation == 0 ? 1 : Turn.cos(degrees);
        float sin = rotation == 0 ? 0 : Turn.sin(degrees);
        float cosY = axesApart ? Turn.cos(Turn.reduce(rotationSkewY)) : cos;
        float sinY = axesApart ? Turn.sin(Turn.reduce(rotationSkewY)) : sin;
        float a = cosY * scaleX + sin * scaleY * tanY;
        float b = cos * scaleY * tanY - sinY * scaleX;
        float c = cosY * scaleX * tanX + sin * scaleY;
        float d = cos * scaleY - sinY * scaleX * tanX;
        float pivotX = anchorX * width;
        float pivotY = anchorY * height;
        float shiftX = (positionIgnoresAnchor ? pivotX : 0) - (a * pivotX + c * pivotY);
        float shiftY = (positionIgnoresAnchor ? pivotY : 0) - (b * pivotX + d * pivotY);
        return result.set(a, b, c, d, atX + shiftX, atY + shiftY);
    }
}
