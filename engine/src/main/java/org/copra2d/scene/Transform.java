package org.copra2d.scene;

import org.copra2d.internal.math.Turn;
import org.copra2d.math.Affine;

/** Works out how a node lies in its parent: translate(position) · rotate · scale · skew · translate(−anchor · size). */
final class Transform {
    private Transform() {}

    /** Sets {@code result} to the map from a node's space to its parent's, and returns it. */
    static Affine toParent(Node node, Affine result) {
        return toParent(node, node.x, node.y, node.rotation, result);
    }

    /** The same, for a position and clockwise degrees that are given. */
    static Affine toParent(Node node, float x, float y, float rotation, Affine result) {
        float degrees = Turn.reduce(rotation);
        float cos = Turn.cos(degrees);
        float sin = Turn.sin(degrees);
        // The zeros keep -0 out.
        float a = cos * node.scaleX;
        float b = 0 - sin * node.scaleX;
        float c = 0 + sin * node.scaleY;
        float d = cos * node.scaleY;
        Extras extras = node.extras;
        if (extras != null) {
            if (extras.axesApart) {
                a = Turn.cos(Turn.reduce(extras.rotationSkewY)) * node.scaleX;
                b = 0 - Turn.sin(Turn.reduce(extras.rotationSkewY)) * node.scaleX;
            }
            float skewedA = a + c * extras.tanY;
            float skewedB = b + d * extras.tanY;
            c += a * extras.tanX;
            d += b * extras.tanX;
            a = skewedA;
            b = skewedB;
        }
        float pivotX = node.anchorX * node.width;
        float pivotY = node.anchorY * node.height;
        float shiftX = positionToPivotX(node) - (a * pivotX + c * pivotY);
        float shiftY = positionToPivotY(node) - (b * pivotX + d * pivotY);
        return result.set(a, b, c, d, x + shiftX, y + shiftY);
    }

    /** Sets {@code result} to the map from a node's space to the world, given its parent's. */
    static void toWorld(Node node, Affine parent, Affine result) {
        if (node.rotation != 0 || node.extras != null) {
            toParent(node, result).setProduct(parent, result);
            return;
        }
        // Most nodes are upright, which makes half of the products 0.
        float x = node.x + (positionToPivotX(node) - node.scaleX * (node.anchorX * node.width));
        float y = node.y + (positionToPivotY(node) - node.scaleY * (node.anchorY * node.height));
        result.set(
                parent.a() * node.scaleX,
                parent.b() * node.scaleX,
                parent.c() * node.scaleY,
                parent.d() * node.scaleY,
                parent.mapX(x, y),
                parent.mapY(x, y));
    }

    /** With the next, returns the way from the position to the point that the node turns about. */
    static float positionToPivotX(Node node) {
        return node.positionIgnoresAnchor ? node.anchorX * node.width : 0;
    }

    static float positionToPivotY(Node node) {
        return node.positionIgnoresAnchor ? node.anchorY * node.height : 0;
    }
}
