package org.copra2d.internal.render;

import static org.copra2d.render.Vertices.INTS;

import org.copra2d.internal.math.Argb;
import org.copra2d.internal.render.DeviceTextures.Slot;
import org.copra2d.math.Affine;
import org.copra2d.render.Vertices;
import org.jspecify.annotations.Nullable;

/**
 * A textured quad in a node's own space, ready to be placed again without asking the node. A few make a list, in which
 * all have one texture. It is a linked list because most have one quad, which is then one object to fetch.
 */
public final class CachedQuad {
    float x0;
    float y0;
    float x1;
    float y1;
    float x2;
    float y2;
    float x3;
    float y3;

    // On the texture, corner 0 is at (left, firstV), and corner 2 at (right, thirdV).
    float left;
    float right;
    float firstV;
    float thirdV;
    boolean turned;
    int topLeft;
    int bottomRight;
    int argb;

    /** Whether the list ends here. Any quads that follow are spares. */
    boolean last;

    /** Whether the list that starts here may belong to several nodes, and so never changes. */
    boolean shared;

    /** It does not keep the texture, which the node may since have let go of. */
    @Nullable
    Slot texture;

    @Nullable
    CachedQuad next;

    CachedQuad() {}

    /** Returns the quad after this one in its list, or null. */
    @Nullable
    CachedQuad following() {
        return last ? null : next;
    }

    /** Tells whether it is the same as another quad, but for the rest of their lists. */
    boolean isSameAs(CachedQuad other) {
        return x0 == other.x0
                && y0 == other.y0
                && x1 == other.x1
                && y1 == other.y1
                && x2 == other.x2
                && y2 == other.y2
                && x3 == other.x3
                && y3 == other.y3
                && left == other.left
                && right == other.right
                && firstV == other.firstV
                && thirdV == other.thirdV
                && turned == other.turned
                && argb == other.argb
                && texture == other.texture
                && last == other.last;
    }

    /** Returns a number that is the same for quads that are. */
    int hash() {
        return Float.hashCode(left + 1021 * firstV + 7 * x0 + 31 * y2) * 0x9E3779B9;
    }

    /** Becomes another quad as it is mapped and tinted. */
    void set(CachedQuad other, Affine map, int tint) {
        setCorners(
                map.mapX(other.x0, other.y0),
                map.mapY(other.x0, other.y0),
                map.mapX(other.x1, other.y1),
                map.mapY(other.x1, other.y1),
                map.mapX(other.x2, other.y2),
                map.mapY(other.x2, other.y2),
                map.mapX(other.x3, other.y3),
                map.mapY(other.x3, other.y3));
        left = other.left;
        right = other.right;
        firstV = other.firstV;
        thirdV = other.thirdV;
        turned = other.turned;
        topLeft = other.topLeft;
        bottomRight = other.bottomRight;
        argb = Argb.multiply(other.argb, tint);
    }

    void setCorners(float atX0, float atY0, float atX1, float atY1, float atX2, float atY2, float atX3, float atY3) {
        x0 = atX0;
        y0 = atY0;
        x1 = atX1;
        y1 = atY1;
        x2 = atX2;
        y2 = atY2;
        x3 = atX3;
        y3 = atY3;
    }

    /** Has it show the part of a texture between two opposite corners, and read no pixel outside that. */
    void setPart(float fromU, float top, float toU, float bottom, boolean quarterTurned) {
        left = fromU;
        right = toU;
        turned = quarterTurned;
        firstV = turned ? top : bottom;
        thirdV = turned ? bottom : top;
        topLeft = Vertices.topLeft(fromU < toU ? fromU : toU, top < bottom ? top : bottom);
        bottomRight = Vertices.bottomRight(fromU < toU ? toU : fromU, top < bottom ? bottom : top);
    }

    /** Writes the vertices at an offset, with the corners where they are given. */
    void write(
            int[] to,
            int at,
            int color,
            float atX0,
            float atY0,
            float atX1,
            float atY1,
            float atX2,
            float atY2,
            float atX3,
            float atY3) {
        Vertices.put(to, at, atX0, atY0, left, firstV, color, topLeft, bottomRight);
        Vertices.put(to, at + 2 * INTS, atX2, atY2, right, thirdV, color, topLeft, bottomRight);
        if (turned) {
            Vertices.put(to, at + INTS, atX1, atY1, left, thirdV, color, topLeft, bottomRight);
            Vertices.put(to, at + 3 * INTS, atX3, atY3, right, firstV, color, topLeft, bottomRight);
        } else {
            Vertices.put(to, at + INTS, atX1, atY1, right, firstV, color, topLeft, bottomRight);
            Vertices.put(to, at + 3 * INTS, atX3, atY3, left, thirdV, color, topLeft, bottomRight);
        }
    }
}
