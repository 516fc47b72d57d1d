package org.copra2d.sprite;

import static java.util.Objects.requireNonNull;
import static org.copra2d.internal.math.Checks.finite;
import static org.copra2d.internal.math.Checks.length;

import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.render.Shapes;
import org.copra2d.scene.Node;
import org.copra2d.scene.Retained;

/**
 * A node that keeps lines and shapes until {@link #clear()}, and draws them in order with smooth edges. Lengths are in
 * the node's points, and an outline is centred on its shape's edge. Shapes do not change the content size.
 * Clearing it and drawing again allocates nothing.
 *
 * <p>A <em>hairline</em> has no width of its own. All of a node's hairlines are drawn above its other shapes, at one
 * width that scaling the node does not change.
 *
 * <p>Every method throws {@link IllegalArgumentException}, and adds nothing, for a coordinate that is not finite, a
 * negative width or radius, or more than {@link #MAX_POINTS} points.
 */
public class DrawNode extends Node {
    /** The most points in one line or polygon. */
    public static final int MAX_POINTS = Shapes.MAX_POINTS;

    private static final double QUARTER_TURN = Math.PI / 2;

    private final Shapes shapes = new Shapes();

    /** Makes a node with no shapes. */
    public DrawNode() {}

    /** Adds a straight line with flat ends. */
    public void drawLine(Vec2 from, Vec2 to, float width, Color color) {
        int argb = begin(color);
        finite("from", from);
        finite("to", to);
        shapes.addPoint(from.x(), from.y()).addPoint(to.x(), to.y()).stroke(width, false, argb);
    }

    /** Adds a straight line with round ends, which reaches {@code radius} to every side. */
    public void drawSegment(Vec2 from, Vec2 to, float radius, Color color) {
        int argb = begin(color);
        finite("from", from);
        finite("to", to);
        shapes.addCapsule(from.x(), from.y(), to.x(), to.y(), radius).fillConvex(argb);
    }

    /** Adds a hairline through the points and, if it is {@code closed}, back to the first. */
    public void drawHairline(List<Vec2> points, boolean closed, Color color) {
        int argb = begin(color);
        through(points).hairline(closed, argb);
    }

    /** Returns the width of the hairlines, which starts as 1. */
    public float getHairlineWidth() {
        return shapes.getHairlineWidth();
    }

    /** Sets the width of all the hairlines, in the world's points. */
    public void setHairlineWidth(float width) {
        editShapes().setHairlineWidth(width);
    }

    /** Adds a line through the points, with flat ends. */
    public void drawPolyline(List<Vec2> points, float width, Color color) {
        int argb = begin(color);
        through(points).stroke(width, false, argb);
    }

    /** Adds the outline of a polygon. */
    public void drawPolygon(List<Vec2> points, float width, Color color) {
        int argb = begin(color);
        through(points).stroke(width, true, argb);
    }

    /**
     * Adds a filled polygon, which may be concave, touch itself and run either way round. It takes O(n log n).
     *
     * @throws IllegalArgumentException also if two of its edges cross
     */
    public void drawSolidPolygon(List<Vec2> points, Color color) {
        int argb = begin(color);
        through(points).fill(argb);
    }

    /** Adds the outline of a rectangle. */
    public void drawRect(Rect rect, float width, Color color) {
        int argb = begin(color);
        if (length("width", width) < shorterSide(rect)) {
            around(rect, 0).stroke(width, true, argb);
        } else {
            around(rect, width / 2).fillConvex(argb);
        }
    }

    /** Adds a filled rectangle. */
    public void drawSolidRect(Rect rect, Color color) {
        int argb = begin(color);
        around(checked(rect), 0).fillConvex(argb);
    }

    /** Adds the outline of a rectangle with round corners. The radius is cut to half the shorter side. */
    public void drawRoundedRect(Rect rect, float radius, float width, Color color) {
        int argb = begin(color);
        rounded(rect, radius).stroke(width, true, argb);
    }

    /** Adds a filled rectangle with round corners. The radius is cut to half the shorter side. */
    public void drawSolidRoundedRect(Rect rect, float radius, Color color) {
        int argb = begin(color);
        rounded(rect, radius).fillConvex(argb);
    }

    /** Adds the outline of a circle. */
    public void drawCircle(Vec2 center, float radius, float width, Color color) {
        int argb = begin(color);
        if (length("width", width) < 2 * length("radius", radius)) {
            circle(center, radius).stroke(width, true, argb);
        } else {
            drawSolidCircle(center, radius + width / 2, color);
        }
    }

    /** Adds a filled circle. */
    public void drawSolidCircle(Vec2 center, float radius, Color color) {
        int argb = begin(color);
        circle(center, radius).fillConvex(argb);
    }

    /** Removes all the shapes. */
    public void clear() {
        editShapes().clear();
    }

    /** Returns the shapes, which take plain numbers and arcs, for a change that is made at once. Ask again for the next. */
    public final Shapes editShapes() {
        checkThread();
        invalidateDrawing();
        return shapes;
    }

    @Override
    @Retained
    protected void draw(Canvas canvas) {
        canvas.drawShapes(shapes);
    }

    /** Comes before a shape's first point, so that a refusal leaves no points behind. Returns the colour's bits. */
    private int begin(Color color) {
        editShapes();
        return requireNonNull(color, "color is null").toArgb();
    }

    private Shapes through(List<Vec2> given) {
        if (requireNonNull(given, "points is null").size() > MAX_POINTS) {
            throw new IllegalArgumentException("points must be at most " + MAX_POINTS + ", but are " + given.size());
        }
        List<Vec2> points = given instanceof RandomAccess ? given : new ArrayList<>(given);
        for (int i = 0; i < points.size(); i++) {
            finite("a point", points.get(i));
        }
        for (int i = 0; i < points.size(); i++) {
            shapes.addPoint(points.get(i).x(), points.get(i).y());
        }
        return shapes;
    }

    private Shapes around(Rect rect, float margin) {
        float left = rect.x() - margin;
        float right = rect.maxX() + margin;
        float bottom = rect.y() - margin;
        float top = rect.maxY() + margin;
        return shapes.addPoint(left, bottom)
                .addPoint(right, bottom)
                .addPoint(right, top)
                .addPoint(left, top);
    }

    /** A circle whose quarters are moved apart. */
    private Shapes rounded(Rect rect, float wanted) {
        float radius = Math.min(length("radius", wanted), shorterSide(rect) / 2);
        float left = rect.x() + radius;
        float bottom = rect.y() + radius;
        // Rounding must not make the quarters pass each other.
        float right = Math.max(left, rect.maxX() - radius);
        float top = Math.max(bottom, rect.maxY() - radius);
        return shapes.addArc(right, top, radius, 0, QUARTER_TURN)
                .addArc(left, top, radius, QUARTER_TURN, QUARTER_TURN)
                .addArc(left, bottom, radius, 2 * QUARTER_TURN, QUARTER_TURN)
                .addArc(right, bottom, radius, 3 * QUARTER_TURN, QUARTER_TURN);
    }

    private Shapes circle(Vec2 center, float radius) {
        return shapes.addArc(finite("center", center).x(), center.y(), radius, 0, 4 * QUARTER_TURN);
    }

    private static float shorterSide(Rect rect) {
        return Math.min(checked(rect).width(), rect.height());
    }

    private static Rect checked(Rect rect) {
        requireNonNull(rect, "rect is null");
        if (!(rect.width() >= 0 && rect.height() >= 0 && Float.isFinite(rect.maxX() + rect.maxY()))) {
            throw new IllegalArgumentException("rect must be finite and its size not negative, but is " + rect);
        }
        return rect;
    }
}
