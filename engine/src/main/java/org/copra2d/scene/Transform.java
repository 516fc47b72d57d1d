package org.copra2d.scene;

import static org.copra2d.internal.math.Checks.finite;

import org.copra2d.math.Affine;
import org.copra2d.math.Rect;

/**
 * Where a node is in its parent: translate(position) · rotate · scale · skew · translate(−anchor · size). The part that
 * needs trigonometry is kept until the rotation, the scale or the skew changes, so moving is cheap.
 */
final class Transform {
    float x;
    float y;
    float anchorX;
    float anchorY;
    float width;
    float height;
    boolean positionIgnoresAnchor;

    // Changed through the setters, which keep the matrix in step.
    float rotation;
    float scaleX = 1;
    float scaleY = 1;
    float skewX;
    float skewY;

    private boolean stale;
    private float a = 1;
    private float b;
    private float c;
    private float d = 1;

    void setPosition(float newX, float newY) {
        finite("y", newY);
        x = finite("x", newX);
        y = newY;
    }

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

    void setRotation(float degrees) {
        rotation = finite("rotation", degrees);
        stale = true;
    }

    void setScale(float newX, float newY) {
        finite("scaleY", newY);
        scaleX = finite("scaleX", newX);
        scaleY = newY;
        stale = true;
    }

    void setSkew(float newX, float newY) {
        finite("skewY", newY);
        skewX = finite("skewX", newX);
        skewY = newY;
        stale = true;
    }

    Rect content() {
        return new Rect(0, 0, width, height);
    }

    /** Sets {@code result} to the map from the node's space to its parent's, and returns it. */
    Affine toParent(Affine result) {
        return toParent(x, y, result);
    }

    /** The same, as if the node were at another position. */
    Affine toParent(float atX, float atY, Affine result) {
        if (stale) {
            refresh();
        }
        float pivotX = anchorX * width;
        float pivotY = anchorY * height;
        float shiftX = (positionIgnoresAnchor ? pivotX : 0) - (a * pivotX + c * pivotY);
        float shiftY = (positionIgnoresAnchor ? pivotY : 0) - (b * pivotX + d * pivotY);
        return result.set(a, b, c, d, atX + shiftX, atY + shiftY);
    }

    private void refresh() {
        stale = false;
        double radians = Math.toRadians(rotation);
        float cos = rotation == 0 ? 1 : (float) Math.cos(radians);
        float sin = rotation == 0 ? 0 : (float) Math.sin(radians);
        float tanX = skewX == 0 ? 0 : (float) Math.tan(Math.toRadians(skewX));
        float tanY = skewY == 0 ? 0 : (float) Math.tan(Math.toRadians(skewY));
        a = cos * scaleX + sin * scaleY * tanY;
        b = cos * scaleY * tanY - sin * scaleX;
        c = cos * scaleX * tanX + sin * scaleY;
        d = cos * scaleY - sin * scaleX * tanX;
    }
}
