package org.copra2d.internal.render;

import org.copra2d.internal.math.Bounds;
import org.copra2d.internal.shape.Corner;
import org.copra2d.internal.shape.IntList;
import org.copra2d.internal.shape.Shape;
import org.copra2d.internal.shape.Shape.Kind;
import org.copra2d.internal.shape.Triangulation;
import org.copra2d.render.BlendMode;

/**
 * Draws a polygon's triangles half a pixel inside its edge, and a rim that fades out half a pixel outside it. Where there
 * is no room for that, triangles would fold over each other and be blended twice, so {@link Coverage} fills it instead.
 */
final class Fill {
    /** Keeps the rim of a very sharp corner from shooting out. */
    private static final float MITER_LIMIT = 4;

    /** A fold of fewer pixels than this is only rounding. */
    private static final double MIN_FOLD = 0.01;

    /** An edge of more pixels than this would use up a frame's quads, so its folds are put up with. */
    private static final float MAX_COVERED_EDGE = 500_000;

    private final QuadWriter out;
    private final PixelGrid grid;
    private final Coverage coverage;
    private final Corner corner = new Corner();
    private float halfPixelX;
    private float halfPixelY;

    /** The triangles of any convex polygon with as many corners as the last. */
    private final IntList convex = new IntList();

    // For each corner: the sides of what can be seen that it is beyond, and the way inwards, or NaN until that is
    // needed.
    private int[] beyond = {};
    private float[] inwardsX = {};
    private float[] inwardsY = {};

    Fill(QuadWriter out, PixelGrid grid) {
        this.out = out;
        this.grid = grid;
        coverage = new Coverage(grid);
    }

    /** Takes the triangles of the polygon's list, and what can be seen in its coordinates. */
    void draw(Shape polygon, IntList concave, Bounds sight) {
        halfPixelX = 0.5f / grid.scaleX;
        halfPixelY = 0.5f / grid.scaleY;
        locateCorners(polygon, sight);
        int length = 3 * (polygon.size() - 2);
        if (polygon.kind == Kind.CONVEX && convex.size() != length) {
            convex.truncate(0);
            Triangulation.cutConvex(polygon.size(), convex);
        }
        IntList triangles = polygon.kind == Kind.CONVEX ? convex : concave;
        int first = polygon.kind == Kind.CONVEX ? 0 : polygon.firstTriangle;
        // In a solid colour a fold shows only if it makes up much of the shape.
        boolean foldsShow = (polygon.argb & out.tint) >>> 24 < 255
                || out.blend != BlendMode.NORMAL
                || polygon.thickness < 2 * Math.max(halfPixelX, halfPixelY);
        if (polygon.kind == Kind.TOUCHING || (foldsShow && folds(polygon, triangles, first, first + length))) {
            coverage.fill(polygon, polygon.argb, out);
            return;
        }
        for (int i = first; i < first + length; i += 3) {
            drawTriangle(polygon, triangles.get(i), triangles.get(i + 1), triangles.get(i + 2));
        }
        for (int from = 0; from < polygon.size(); from++) {
            drawRim(polygon, from, polygon.next(from));
        }
    }

    private void locateCorners(Shape polygon, Bounds sight) {
        if (beyond.length < polygon.size()) {
            beyond = new int[2 * polygon.size()];
            inwardsX = new float[beyond.length];
            inwardsY = new float[beyond.length];
        }
        for (int i = 0; i < polygon.size(); i++) {
            beyond[i] = ShapePainter.sidesBeyond(sight, 0, polygon, i);
            inwardsX[i] = Float.NaN;
        }
    }

    private void drawTriangle(Shape polygon, int a, int b, int c) {
        if ((beyond[a] & beyond[b] & beyond[c]) == 0) {
            setCorner(0, polygon, a, 1);
            setCorner(1, polygon, b, 1);
            setCorner(2, polygon, c, 1);
            setCorner(3, polygon, c, 1);
            out.fill(polygon.argb);
        }
    }

    private void drawRim(Shape polygon, int from, int to) {
        if ((beyond[from] & beyond[to]) == 0) {
            setCorner(0, polygon, from, 1);
            setCorner(1, polygon, to, 1);
            setCorner(2, polygon, to, -1);
            setCorner(3, polygon, from, -1);
            out.addShaded(polygon.argb, polygon.argb, 0, 0);
        }
    }

    /** Takes the half pixels by which it is moved inwards. */
    private void setCorner(int number, Shape polygon, int index, int inset) {
        findWayInwards(polygon, index);
        out.setCorner(
                number,
                polygon.x(index) + inwardsX[index] * inset * halfPixelX,
                polygon.y(index) + inwardsY[index] * inset * halfPixelY);
    }

    private void findWayInwards(Shape polygon, int index) {
        if (Float.isNaN(inwardsX[index])) {
            corner.set(polygon, index, MITER_LIMIT);
            inwardsX[index] = corner.miterX;
            inwardsY[index] = corner.miterY;
        }
    }

    private boolean folds(Shape polygon, IntList triangles, int first, int end) {
        if (halfPixelX != polygon.checkedX || halfPixelY != polygon.checkedY) {
            polygon.checkedX = halfPixelX;
            polygon.checkedY = halfPixelY;
            for (int i = 0; i < polygon.size(); i++) {
                findWayInwards(polygon, i);
            }
            // A speck turns over both ways, which leaves its triangles the right way round.
            boolean folds = polygon.thickness < 0.98 * Math.min(halfPixelX, halfPixelY);
            for (int i = first; i < end && !folds; i += 3) {
                folds = isTurnedOver(polygon, triangles.get(i), triangles.get(i + 1), triangles.get(i + 2));
            }
            polygon.overlaps = folds && polygon.perimeter() < MAX_COVERED_EDGE * 2 * Math.max(halfPixelX, halfPixelY);
        }
        return polygon.overlaps;
    }

    private boolean isTurnedOver(Shape polygon, int a, int b, int c) {
        double abX = pixelX(polygon, b) - pixelX(polygon, a);
        double abY = pixelY(polygon, b) - pixelY(polygon, a);
        double acX = pixelX(polygon, c) - pixelX(polygon, a);
        double acY = pixelY(polygon, c) - pixelY(polygon, a);
        double turn = abX * acY - abY * acX;
        return turn < 0 && turn < -MIN_FOLD * Math.sqrt(Math.max(abX * abX + abY * abY, acX * acX + acY * acY));
    }

    /** Returns where an inset corner is, in pixels. */
    private double pixelX(Shape polygon, int index) {
        return ((double) polygon.x(index) / halfPixelX + inwardsX[index]) / 2;
    }

    private double pixelY(Shape polygon, int index) {
        return ((double) polygon.y(index) / halfPixelY + inwardsY[index]) / 2;
    }
}
