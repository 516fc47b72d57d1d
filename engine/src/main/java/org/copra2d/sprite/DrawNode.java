package org.copra2d.sprite;

import static org.copra2d.internal.math.Checks.finite;
import static org.copra2d.internal.math.Checks.length;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.copra2d.internal.render.DeviceCanvas;
import org.copra2d.internal.render.Shape;
import org.copra2d.internal.render.Stroke;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Node;

/**
 * A node that keeps lines and shapes until {@link #clear()}, and draws them in order with smooth edges. Lengths are in
 * the node's points, and an outline is centred on its shape's edge. Shapes do not change the content size.
 *
 * <p>A <em>hairline</em> has no width of its own. All of a node's hairlines are drawn above its other shapes, at one
 * width that scaling the node does not change.
 *
 * <p>Every method throws {@link IllegalArgumentException}, and adds nothing, for a coordinate that is not finite, a
 * negative width or radius, or more than {@link #MAX_POINTS} points.
 */
public class DrawNode extends Node {
    /** The most points in one line or polygon. */
    public static final int MAX_POINTS = 10_000;

    /** How far a circle's straight edges may be from the true curve, in points. */
    private static final double CIRCLE_ERROR = 0.04;

    private static final int MIN_CIRCLE_EDGES = 24;
    private static final int MAX_CIRCLE_EDGES = 512;

    private final List<Shape> shapes = new ArrayList<>();
    private final List<Stroke> hairlines = new ArrayList<>();
    private float hairlineWidth = 1;

    /** Makes a node with no shapes. */
    public DrawNode() {}

    /** Adds a straight line with flat ends. */
    public void drawLine(Vec2 from, Vec2 to, float width, Color color) {
        drawPolyline(List.of(finite("from", from), finite("to", to)), width, color);
    }

    /** Adds a straight line with round ends, which reaches {@code radius} to every side. */
    public void drawSegment(Vec2 from, Vec2 to, float radius, Color color) {
        Vec2 along = finite("to", to).minus(finite("from", from));
        double ahead = Math.atan2(along.y(), along.x());
        int edges = edgesOfCircle(length("radius", radius));
        List<Vec2> circle = Outlines.ellipse(Vec2.ZERO, radius, radius, ahead - Math.PI / 2, edges);
        List<Vec2> points = new ArrayList<>();
        for (int i = 0; i <= edges / 2; i++) {
            points.add(to.plus(circle.get(i)));
        }
        for (int i = edges / 2; i <= edges; i++) {
            points.add(from.plus(circle.get(i % edges)));
        }
        add(Shape.fillConvex(points, argb(color)));
    }

    /** Adds a hairline through the points and, if it is {@code closed}, back to the first. */
    public void drawHairline(List<Vec2> points, boolean closed, Color color) {
        checkThread();
        hairlines.add(Shape.stroke(checked(points), closed, hairlineWidth, argb(color)));
    }

    /** Returns the width of the hairlines, which starts as 1. */
    public float getHairlineWidth() {
        return hairlineWidth;
    }

    /** Sets the width of all the hairlines, in the world's points. */
    public void setHairlineWidth(float width) {
        checkThread();
        hairlineWidth = length("width", width);
    }

    /** Adds a line through the points, with flat ends. */
    public void drawPolyline(List<Vec2> points, float width, Color color) {
        add(Shape.stroke(checked(points), false, length("width", width), argb(color)));
    }

    /** Adds the outline of a polygon. */
    public void drawPolygon(List<Vec2> points, float width, Color color) {
        add(Shape.stroke(checked(points), true, length("width", width), argb(color)));
    }

    /**
     * Adds a filled polygon, which may be concave, touch itself and run either way round. It takes O(n log n).
     *
     * @throws IllegalArgumentException also if two of its edges cross
     */
    public void drawSolidPolygon(List<Vec2> points, Color color) {
        add(Shape.fill(checked(points), argb(color)));
    }

    /** Adds the outline of a rectangle. */
    public void drawRect(Rect rect, float width, Color color) {
        List<Vec2> corners = corners(rect, 0);
        if (length("width", width) < Math.min(rect.width(), rect.height())) {
            drawPolygon(corners, width, color);
        } else {
            add(Shape.fillConvex(corners(rect, width / 2), argb(color)));
        }
    }

    /** Adds a filled rectangle. */
    public void drawSolidRect(Rect rect, Color color) {
        add(Shape.fillConvex(corners(rect, 0), argb(color)));
    }

    /** Adds the outline of a rectangle with round corners. The radius is cut to half the shorter side. */
    public void drawRoundedRect(Rect rect, float radius, float width, Color color) {
        drawPolygon(rounded(rect, radius), width, color);
    }

    /** Adds a filled rectangle with round corners. The radius is cut to half the shorter side. */
    public void drawSolidRoundedRect(Rect rect, float radius, Color color) {
        add(Shape.fillConvex(rounded(rect, radius), argb(color)));
    }

    /** Adds the outline of a circle. */
    public void drawCircle(Vec2 center, float radius, float width, Color color) {
        if (length("width", width) < 2 * length("radius", radius)) {
            drawPolygon(circle(center, radius), width, color);
        } else {
            drawSolidCircle(center, radius + width / 2, color);
        }
    }

    /** Adds a filled circle. */
    public void drawSolidCircle(Vec2 center, float radius, Color color) {
        add(Shape.fillConvex(circle(center, length("radius", radius)), argb(color)));
    }

    /** Removes all the shapes. */
    public void clear() {
        checkThread();
        shapes.clear();
        hairlines.clear();
    }

    @Override
    protected void draw(Canvas canvas) {
        DeviceCanvas.of(canvas).drawShapes(shapes);
        DeviceCanvas.of(canvas).drawLines(hairlines, hairlineWidth);
    }

    private void add(Shape shape) {
        checkThread();
        shapes.add(shape);
    }

    private static List<Vec2> corners(Rect rect, float margin) {
        Objects.requireNonNull(rect, "rect is null");
        if (!(rect.width() >= 0 && rect.height() >= 0 && Float.isFinite(rect.maxX() + rect.maxY()))) {
            throw new IllegalArgumentException("rect must be finite and its size not negative, but is " + rect);
        }
        float left = rect.x() - margin;
        float right = rect.maxX() + margin;
        float bottom = rect.y() - margin;
        float top = rect.maxY() + margin;
        return List.of(new Vec2(left, bottom), new Vec2(right, bottom), new Vec2(right, top), new Vec2(left, top));
    }

    /** A circle whose quarters are moved apart. */
    private static List<Vec2> rounded(Rect rect, float wanted) {
        float radius = Math.min(length("radius", wanted), Math.min(rect.width(), rect.height()) / 2);
        List<Vec2> centers = corners(rect, -radius);
        List<Vec2> circle = circle(Vec2.ZERO, radius);
        int quarter = circle.size() / 4;
        List<Vec2> points = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            for (int i = corner * quarter; i <= (corner + 1) * quarter; i++) {
                // The circle starts towards the upper right corner, which is the third.
                points.add(centers.get((corner + 2) % 4).plus(circle.get(i % circle.size())));
            }
        }
        return points;
    }

    private static List<Vec2> circle(Vec2 center, float radius) {
        return Outlines.ellipse(finite("center", center), radius, radius, 0, edgesOfCircle(radius));
    }

    private static int edgesOfCircle(float radius) {
        double needed = Math.PI * Math.sqrt(radius / (2 * CIRCLE_ERROR));
        // A multiple of four is the same on all sides.
        return 4 * (int) Math.ceil(Math.max(MIN_CIRCLE_EDGES, Math.min(MAX_CIRCLE_EDGES, needed)) / 4);
    }

    private static List<Vec2> checked(List<Vec2> points) {
        if (Objects.requireNonNull(points, "points is null").size() > MAX_POINTS) {
            throw new IllegalArgumentException("points must be at most " + MAX_POINTS + ", but are " + points.size());
        }
        points.forEach(point -> finite("a point", point));
        return points;
    }

    private static int argb(Color color) {
        return Objects.requireNonNull(color, "color is null").toArgb();
    }
}
