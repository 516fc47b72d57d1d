package org.copra2d.internal.render;

import org.copra2d.internal.math.Bounds;
import org.copra2d.internal.shape.Band;
import org.copra2d.internal.shape.Path;
import org.copra2d.internal.shape.Shape;
import org.copra2d.internal.shape.Shape.Kind;
import org.copra2d.internal.shape.ShapeList;

/**
 * Queues those shapes of a list that are in sight, and of a large one only the parts that are, without allocating. An edge
 * fades out over one pixel of the frame, whatever the scale, and is exact where it lies between two rows of pixels.
 */
final class ShapePainter {
    /** How far a hairline can reach from its path, in widths: at its longest mitre, on a node that is skewed. */
    private static final float HAIRLINE_REACH = Band.MITER_LIMIT / 2 * 1.42f;

    private final QuadWriter out;
    private final PixelGrid grid = new PixelGrid();
    private final Fill fill;
    private final Stroke stroke;

    /** What can be seen, with a margin, in the node's coordinates. */
    private final Bounds sight = new Bounds();

    ShapePainter(QuadWriter out, Passes passes) {
        this.out = out;
        fill = new Fill(out, grid);
        stroke = new Stroke(out, passes, grid);
    }

    /** Returns a bit for each side of an area that a point is beyond. Points that share one have nothing in it between them. */
    static int sidesBeyond(Bounds area, float margin, Path path, int index) {
        float x = path.x(index);
        float y = path.y(index);
        return (x + margin < area.minX ? 1 : 0)
                | (x - margin > area.maxX ? 2 : 0)
                | (y + margin < area.minY ? 4 : 0)
                | (y - margin > area.maxY ? 8 : 0);
    }

    void draw(ShapeList shapes) {
        if (shapes.size() == 0) {
            return;
        }
        int offered = out.offered + shapes.quads();
        if (out.measured != null) {
            measure(shapes, out.measured);
        } else if (out.tint >>> 24 != 0) {
            grid.measure(out.toWorld, out.view.region, out.view.width, out.view.height);
            if (grid.isUsable()) {
                drawAllButHairlines(shapes);
                drawHairlines(shapes);
            }
        }
        out.offered = Math.max(out.offered, offered);
    }

    private void measure(ShapeList shapes, Bounds measured) {
        // However far the node is scaled down, a hairline keeps its width, so no box of the node's own can hold that.
        if (shapes.hasHairlines() && shapes.hairlineWidth * HAIRLINE_REACH > View.MARGIN_POINTS) {
            measured.setEndless();
        }
        out.recorder.fail();
        sight.setMapped(shapes.bounds, out.toWorld);
        measured.add(sight);
    }

    private void drawAllButHairlines(ShapeList shapes) {
        sight.setUnmapped(out.view.near, out.toWorld);
        for (int i = shapes.nextIn(sight, 0); i < shapes.size(); i = shapes.nextIn(sight, i + 1)) {
            Shape shape = shapes.get(i);
            if (shape.kind == Kind.LINE) {
                stroke.draw(shape, shape.halfWidth, shape.halfWidth, sight);
            } else if (shape.kind != Kind.HAIRLINE) {
                fill.draw(shape, shapes.triangles, sight);
            }
        }
    }

    private void drawHairlines(ShapeList shapes) {
        if (!shapes.hasHairlines()) {
            return;
        }
        View view = out.view;
        float pixels = shapes.hairlineWidth * view.height / view.region.height();
        sight.set(view.near);
        sight.grow(pixels * HAIRLINE_REACH * view.pixelSize());
        sight.setUnmapped(sight, out.toWorld);
        for (int i = shapes.nextIn(sight, 0); i < shapes.size(); i = shapes.nextIn(sight, i + 1)) {
            if (shapes.get(i).kind == Kind.HAIRLINE) {
                stroke.draw(shapes.get(i), pixels * (0.5f / grid.scaleX), pixels * (0.5f / grid.scaleY), sight);
            }
        }
    }
}
