package org.copra2d.internal.shape;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.internal.math.Bounds;
import org.copra2d.internal.shape.Shape.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Shapes in order, with a box around each, around each block of them and around all, so that what is out of sight is
 * quickly passed over. A box leaves out what depends on the scale: smooth edges, and the width of hairlines. Filling it
 * again allocates nothing.
 */
public final class ShapeList {
    private static final int BLOCK = 32;

    /** The box around all the shapes. */
    public final Bounds bounds = new Bounds();

    /** Three corners for each triangle of the concave polygons. */
    public final IntList triangles = new IntList();

    /** In the world's points. */
    public float hairlineWidth = 1;

    private final Points points = new Points();

    /** After the last comes the one that is being made, and then spare ones. */
    private final List<Shape> shapes = new ArrayList<>(2);

    /** Two opposite corners for each shape, and for each block. */
    private final Points boxes = new Points();

    private final Points blockBoxes = new Points();

    private Shape pending = new Shape(points);
    private int size;
    private int quads;
    private boolean hairlines;
    private @Nullable Triangulation triangulation;

    /** Makes an empty list. */
    public ShapeList() {
        shapes.add(pending);
    }

    /** Returns the path of the next shape. */
    public Path pending() {
        return pending;
    }

    public Shape get(int index) {
        return shapes.get(index);
    }

    public int size() {
        return size;
    }

    /** Returns about how many quads all the shapes take. */
    public int quads() {
        return quads;
    }

    public boolean hasHairlines() {
        return hairlines;
    }

    public void clear() {
        size = 0;
        quads = 0;
        hairlines = false;
        points.size = 0;
        boxes.size = 0;
        blockBoxes.size = 0;
        triangles.truncate(0);
        bounds.clear();
        startNext();
    }

    /**
     * Adds the inside of the pending path, or else drops that.
     *
     * @param convex true to skip the test for it
     * @throws IllegalArgumentException if two of its edges cross
     */
    public void fill(boolean convex, int argb) {
        Shape shape = pending;
        shape.closeAnticlockwise();
        boolean plain = convex || shape.size() < 3 || shape.isConvex();
        shape.firstTriangle = triangles.size();
        shape.kind = plain ? Kind.CONVEX : cutIntoTriangles(shape);
        double area = shape.area();
        if (plain && area == 0) {
            shape.clear();
            return;
        }
        shape.thickness = area / shape.perimeter();
        quads += 2 * shape.size() - 2;
        finish(argb, 0);
    }

    /** Adds a line of this kind along the pending path. */
    public void stroke(Kind kind, float width, boolean closed, int argb) {
        Shape shape = pending;
        if (closed) {
            shape.close();
        }
        if (shape.size() < 2) {
            shape.clear();
            return;
        }
        shape.kind = kind;
        shape.closed = closed && shape.size() > 2;
        shape.halfWidth = width / 2;
        hairlines |= kind == Kind.HAIRLINE;
        quads += 3 * (shape.closed ? shape.size() : shape.size() + 1);
        finish(argb, shape.halfWidth * Band.MITER_LIMIT);
    }

    /** Returns the first shape from this one on whose box meets an area, or the size if there is none. */
    public int nextIn(Bounds area, int from) {
        int index = from;
        while (index < size) {
            if (index % BLOCK == 0 && !meets(blockBoxes, index / BLOCK, area)) {
                index += BLOCK;
            } else if (meets(boxes, index, area)) {
                return index;
            } else {
                index++;
            }
        }
        return size;
    }

    private static boolean meets(Points corners, int box, Bounds area) {
        float[] edges = corners.coordinates;
        return area.meets(edges[4 * box], edges[4 * box + 1], edges[4 * box + 2], edges[4 * box + 3]);
    }

    private Kind cutIntoTriangles(Shape shape) {
        if (triangulation == null) {
            triangulation = new Triangulation();
        }
        try {
            return triangulation.cut(shape, triangles) ? Kind.CONCAVE : Kind.TOUCHING;
        } catch (IllegalArgumentException crossing) {
            shape.clear();
            throw crossing;
        }
    }

    private void finish(int argb, float margin) {
        Shape shape = pending;
        shape.argb = argb;
        shape.checkedX = Float.NaN;
        float left = shape.x(0);
        float bottom = shape.y(0);
        float right = left;
        float top = bottom;
        for (int i = 1; i < shape.size(); i++) {
            left = Math.min(left, shape.x(i));
            bottom = Math.min(bottom, shape.y(i));
            right = Math.max(right, shape.x(i));
            top = Math.max(top, shape.y(i));
        }
        addBox(left - margin, bottom - margin, right + margin, top + margin);
        size++;
        startNext();
    }

    private void addBox(float left, float bottom, float right, float top) {
        bounds.add(left, bottom);
        bounds.add(right, top);
        boxes.add(left, bottom);
        boxes.add(right, top);
        if (size % BLOCK == 0) {
            blockBoxes.add(left, bottom);
            blockBoxes.add(right, top);
        }
        float[] edges = blockBoxes.coordinates;
        int at = 4 * (size / BLOCK);
        edges[at] = Math.min(edges[at], left);
        edges[at + 1] = Math.min(edges[at + 1], bottom);
        edges[at + 2] = Math.max(edges[at + 2], right);
        edges[at + 3] = Math.max(edges[at + 3], top);
    }

    private void startNext() {
        if (size == shapes.size()) {
            shapes.add(new Shape(points));
        }
        pending = shapes.get(size);
        pending.start();
    }
}
