package org.copra2d.render;

import static org.copra2d.internal.math.Checks.finite;
import static org.copra2d.internal.math.Checks.length;

import org.copra2d.internal.shape.Path;
import org.copra2d.internal.shape.Shape.Kind;
import org.copra2d.internal.shape.ShapeList;

/**
 * Lines and filled polygons with smooth edges, for {@link Canvas#drawShapes}. Points and arcs are added to a
 * <em>path</em>, which a {@code fill}, {@code stroke} or {@code hairline} call turns into a shape, leaving the path
 * empty. Colours are {@code 0xAARRGGBB}. Filling it again after {@link #clear} allocates nothing.
 *
 * <pre>{@code
 * shapes.addPoint(0, 0).addArc(0, 0, 50, 0, Math.PI / 2).fill(0xFFFFC040);
 * }</pre>
 *
 * <p>A number that is not finite, a negative width or radius, or a path of more than {@link #MAX_POINTS} points is
 * refused with {@link IllegalArgumentException}, which also empties the path.
 */
public final class Shapes {
    /** The most points in one path. */
    public static final int MAX_POINTS = 10_000;

    /** How far a circle's straight edges may be from the true curve, in points. */
    private static final double CIRCLE_ERROR = 0.04;

    private static final int MIN_CIRCLE_EDGES = 24;
    private static final int MAX_CIRCLE_EDGES = 512;

    /** A sine or a share of an edge that is this small is only rounding. */
    private static final double ROUNDING = 1e-9;

    private final ShapeList list = new ShapeList();

    /** Makes an empty list of shapes. */
    public Shapes() {}

    /** Adds a point to the path, and returns this. */
    public Shapes addPoint(float x, float y) {
        Path path = list.pending();
        path.add(coordinate("x", x), coordinate("y", y));
        if (path.size() > MAX_POINTS) {
            path.clear();
            throw new IllegalArgumentException("a path can have at most " + MAX_POINTS + " points");
        }
        return this;
    }

    /**
     * Adds points along a circle around (x, y), and returns this. A whole circle takes 24 to 512, by its radius.
     *
     * @param startRadians where it starts, anticlockwise from the x axis
     * @param sweepRadians how far it goes anticlockwise, or clockwise if negative; it stops after a whole turn
     */
    public Shapes addArc(float x, float y, float radius, double startRadians, double sweepRadians) {
        coordinate("startRadians", (float) startRadians);
        coordinate("sweepRadians", (float) sweepRadians);
        double turns = Math.min(1, Math.abs(sweepRadians) / (2 * Math.PI));
        int edges = (int) Math.ceil(edgesOfCircle(size("radius", radius)) * turns - ROUNDING);
        double step = Math.copySign(2 * Math.PI * turns / edges, sweepRadians);
        double stepCos = Math.cos(step);
        double stepSin = Math.sin(step);
        double cos = Math.cos(startRadians);
        double sin = Math.sin(startRadians);
        float firstX = x + radius * rounded(cos);
        float firstY = y + radius * rounded(sin);
        addPoint(firstX, firstY);
        for (int i = turns == 1 ? 1 : 0; i < edges; i++) {
            double turned = cos * stepCos - sin * stepSin;
            sin = sin * stepCos + cos * stepSin;
            cos = turned;
            addPoint(x + radius * rounded(cos), y + radius * rounded(sin));
        }
        return turns == 1 ? addPoint(firstX, firstY) : this;
    }

    /** Adds the outline of all that is within {@code radius} of the line between two points, and returns this. */
    public Shapes addCapsule(float x1, float y1, float x2, float y2, float radius) {
        double ahead =
                Math.atan2(coordinate("y2", y2) - coordinate("y1", y1), coordinate("x2", x2) - coordinate("x1", x1));
        return addArc(x2, y2, radius, ahead - Math.PI / 2, Math.PI)
                .addArc(x1, y1, radius, ahead + Math.PI / 2, Math.PI);
    }

    /**
     * Fills the path, which may be concave, touch itself and run either way round. It takes O(n log n).
     *
     * @throws IllegalArgumentException also if two of its edges cross
     */
    public void fill(int argb) {
        list.fill(false, argb);
    }

    /** Fills a path that is known to be convex, in O(n). Rounding never has it refused. */
    public void fillConvex(int argb) {
        list.fill(true, argb);
    }

    /** Adds a line that is centred on the path. It has flat ends or, if it is {@code closed}, goes back to the start. */
    public void stroke(float width, boolean closed, int argb) {
        list.stroke(Kind.LINE, size("width", width), closed, argb);
    }

    /** Adds a line as {@link #stroke} does, but above all other kinds of shape and as wide as the other hairlines. */
    public void hairline(boolean closed, int argb) {
        list.stroke(Kind.HAIRLINE, list.hairlineWidth, closed, argb);
    }

    /** Returns the width of the hairlines, which starts as 1. */
    public float getHairlineWidth() {
        return list.hairlineWidth;
    }

    /** Sets the width of all the hairlines, in the world's points, so that scaling their node does not change it. */
    public void setHairlineWidth(float width) {
        list.hairlineWidth = size("width", width);
    }

    /** Removes all the shapes, and empties the path. */
    public void clear() {
        list.clear();
    }

    /** Is for the engine's canvas, and no part of the API. */
    public ShapeList geometry() {
        return list;
    }

    private float coordinate(String name, float value) {
        if (!Float.isFinite(value)) {
            list.pending().clear();
        }
        return finite(name, value);
    }

    private float size(String name, float value) {
        if (!(value >= 0 && Float.isFinite(value))) {
            list.pending().clear();
        }
        return length(name, value);
    }

    /** Makes the ends of two arcs meet exactly where they should. */
    private static float rounded(double sine) {
        return Math.abs(sine) < ROUNDING ? 0 : (float) sine;
    }

    private static int edgesOfCircle(float radius) {
        double needed = Math.PI * Math.sqrt(radius / (2 * CIRCLE_ERROR));
        // A multiple of four is the same on all sides.
        return 4 * (int) Math.ceil(Math.max(MIN_CIRCLE_EDGES, Math.min(MAX_CIRCLE_EDGES, needed)) / 4);
    }
}
