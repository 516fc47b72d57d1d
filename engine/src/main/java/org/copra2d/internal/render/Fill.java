package org.copra2d.internal.render;

import java.util.Arrays;
import org.copra2d.math.Vec2;
import org.copra2d.render.BlendMode;
import org.jspecify.annotations.Nullable;

/**
 * A polygon's triangles, drawn half a pixel inside its edge, and a rim that fades out half a pixel outside it. Where there
 * is no room for that, triangles would fold over each other and be blended twice, so {@link Coverage} fills it instead.
 */
final class Fill extends Shape {
    /** Keeps the rim of a very sharp corner from shooting out. */
    private static final float MITER_LIMIT = 4;

    /** A fold of fewer pixels than this is only rounding. */
    private static final double MIN_FOLD = 0.01;

    /** An edge of more pixels than this would use up a frame's quads, so its folds are put up with. */
    private static final float MAX_COVERED_EDGE = 500_000;

    private final Vec2[] corners;
    private final Vec2[] inwards;
    private final int @Nullable [] triangles;
    private final int argb;
    private final double perimeter;

    /** Twice the area over the perimeter: the width of a strip, or the radius of a circle. */
    private final double thickness;

    // Whether it folds at the scale that was last asked about.
    private float checkedX;
    private float checkedY;
    private boolean folds;

    /** Takes an anticlockwise path, and no triangles if it touches itself. */
    Fill(Path path, int @Nullable [] triangles, int argb) {
        this.triangles = triangles;
        this.argb = argb;
        corners = path.toArray();
        inwards = new Vec2[corners.length];
        Arrays.setAll(inwards, i -> path.miter(i, MITER_LIMIT));
        perimeter = path.perimeter();
        thickness = path.area() / perimeter;
    }

    @Override
    void draw(QuadWriter out, float halfPixelX, float halfPixelY, Coverage coverage) {
        // In a solid colour a fold shows only if it makes up much of the shape.
        boolean foldsShow = (argb & out.tint) >>> 24 < 255
                || out.blend != BlendMode.NORMAL
                || thickness < 2 * Math.max(halfPixelX, halfPixelY);
        if (triangles == null || (foldsShow && folds(triangles, halfPixelX, halfPixelY))) {
            coverage.fill(corners, argb, out);
            return;
        }
        for (int i = 0; i < triangles.length; i += 3) {
            for (int corner = 0; corner < 4; corner++) {
                setCorner(out, corner, triangles[i + Math.min(corner, 2)], halfPixelX, halfPixelY);
            }
            out.addShaded(argb, argb, argb, argb);
        }
        for (int from = 0; from < corners.length; from++) {
            int to = (from + 1) % corners.length;
            setCorner(out, 0, from, halfPixelX, halfPixelY);
            setCorner(out, 1, to, halfPixelX, halfPixelY);
            setCorner(out, 2, to, -halfPixelX, -halfPixelY);
            setCorner(out, 3, from, -halfPixelX, -halfPixelY);
            out.addShaded(argb, argb, 0, 0);
        }
    }

    private boolean folds(int[] indices, float halfPixelX, float halfPixelY) {
        if (halfPixelX != checkedX || halfPixelY != checkedY) {
            checkedX = halfPixelX;
            checkedY = halfPixelY;
            // A speck turns over both ways, which leaves its triangles the right way round.
            folds = thickness < 0.98 * Math.min(halfPixelX, halfPixelY);
            for (int i = 0; i < indices.length && !folds; i += 3) {
                folds = isTurnedOver(indices[i], indices[i + 1], indices[i + 2]);
            }
            folds &= perimeter < MAX_COVERED_EDGE * 2 * Math.max(halfPixelX, halfPixelY);
        }
        return folds;
    }

    private boolean isTurnedOver(int a, int b, int c) {
        double abX = pixelX(b) - pixelX(a);
        double abY = pixelY(b) - pixelY(a);
        double acX = pixelX(c) - pixelX(a);
        double acY = pixelY(c) - pixelY(a);
        double longer = Math.sqrt(Math.max(abX * abX + abY * abY, acX * acX + acY * acY));
        return abX * acY - abY * acX < -MIN_FOLD * longer;
    }

    /** Returns where an inset corner is, in pixels at the scale that is being checked. */
    private double pixelX(int index) {
        return ((double) corners[index].x() / checkedX + inwards[index].x()) / 2;
    }

    private double pixelY(int index) {
        return ((double) corners[index].y() / checkedY + inwards[index].y()) / 2;
    }

    private void setCorner(QuadWriter out, int corner, int index, float insetX, float insetY) {
        Vec2 at = corners[index];
        out.setCorner(corner, at.x() + inwards[index].x() * insetX, at.y() + inwards[index].y() * insetY);
    }
}
