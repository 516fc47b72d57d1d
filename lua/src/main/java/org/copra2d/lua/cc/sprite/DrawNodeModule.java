package org.copra2d.lua.cc.sprite;

import java.util.List;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.math.Vec2;
import org.copra2d.render.Shapes;
import org.copra2d.sprite.DrawNode;
import org.copra2d.sprite.Outlines;

/** {@code cc.DrawNode}, whose lines are the engine's hairlines. Only Bézier curves and splines make garbage in Java. */
public final class DrawNodeModule implements LuaModule {
    /** The width to which {@code clear} puts a node's lines back. */
    private static final class FirstWidth {
        float width = 2;
    }

    private static final String CIRCLE = "center: Point, radius: number, radians: number, segments: integer";
    private static final String SCALES = "scaleX: number, scaleY: number";

    /** For a circle whose segments are left out. */
    private static final int SMOOTH = 128;

    /** What cocos2d-x draws as a Catmull-Rom spline. */
    private static final float CATMULL_ROM_TENSION = 0.5f;

    @Override
    public void bind(Binder binder) {
        LuaClass<DrawNode> type = BlendFunc.bind(binder.type("cc.DrawNode", DrawNode.class));
        type.maker("create(lineWidth?: number)", in -> {
                    DrawNode node = new DrawNode();
                    FirstWidth first = type.adopt(node).state(FirstWidth.class, FirstWidth::new);
                    first.width = in.real(first.width);
                    node.setHairlineWidth(first.width);
                    return node;
                })
                .alias("new", "create")
                .method("clear()", (node, in) -> {
                    node.clear();
                    node.setHairlineWidth(in.self().state(FirstWidth.class, FirstWidth::new).width);
                })
                .numberGetter("getLineWidth(): number", DrawNode::getHairlineWidth)
                .method("setLineWidth(width: number)", (node, in) -> node.setHairlineWidth(length(in)));
        Corners corners = new Corners();
        bindLines(type, corners);
        bindCurves(type, corners);
        bindSolids(type, corners);
    }

    private static void bindLines(LuaClass<DrawNode> type, Corners corners) {
        type.method("drawLine(from: Point, to: Point, color: Color4F)", (node, in) -> {
                    corners.take(2, in);
                    line(node, corners, false, in.fractionArgb());
                })
                .method("drawRect(corner: Point, opposite: Point, color: Color4F)", (node, in) -> {
                    corners.takeRect(in);
                    line(node, corners, true, in.fractionArgb());
                })
                .method("drawRect(a: Point, b: Point, c: Point, d: Point, color: Color4F)", (node, in) -> {
                    corners.take(4, in);
                    line(node, corners, true, in.fractionArgb());
                })
                .method("drawPoly(points: Point[], count: integer, closed: boolean, color: Color4F)", (node, in) -> {
                    corners.takeCounted(in);
                    line(node, corners, in.truth(), in.fractionArgb());
                });
    }

    private static void bindCurves(LuaClass<DrawNode> type, Corners corners) {
        type.method(
                        "drawCircle(" + CIRCLE + ", lineToCenter: boolean, color: Color4F) or (" + CIRCLE
                                + ", lineToCenter: boolean, " + SCALES + ", color: Color4F)",
                        (node, in) -> drawCircle(node, corners, false, in))
                .method("drawCircle(center: Point, radius: number, color: Color4F)", (node, in) -> {
                    corners.take(1, in);
                    float radius = in.real();
                    corners.setEllipse(corners.x(0), corners.y(0), radius, radius, 0, SMOOTH);
                    line(node, corners, true, in.fractionArgb());
                })
                .method(
                        "drawQuadBezier(from: Point, control: Point, to: Point, segments: integer, color: Color4F)",
                        (node, in) ->
                                curve(node, Outlines.bezier(in.point(), in.point(), in.point(), segments(in)), in))
                .alias("drawQuadraticBezier", "drawQuadBezier")
                .method(
                        "drawCubicBezier(from: Point, control1: Point, control2: Point, to: Point, segments: integer, color: Color4F)",
                        (node, in) -> curve(
                                node,
                                Outlines.bezier(in.point(), in.point(), in.point(), in.point(), segments(in)),
                                in))
                .method(
                        "drawCardinalSpline(points: Point[], tension: number, segments: integer, color: Color4F)",
                        (node, in) -> curve(node, spline(in.points(), in.real(), segments(in)), in))
                .method(
                        "drawCatmullRom(points: Point[], segments: integer, color: Color4F)",
                        (node, in) -> curve(node, spline(in.points(), CATMULL_ROM_TENSION, segments(in)), in));
    }

    private static void bindSolids(LuaClass<DrawNode> type, Corners corners) {
        type.method("drawPoint(point: Point, size: number, color: Color4F)", (node, in) -> {
                    corners.take(1, in);
                    squares(node, corners, length(in), in.fractionArgb());
                })
                .method(
                        "drawPoints(points: Point[], count: integer, color: Color4F)"
                                + " or (points: Point[], count: integer, size: number, color: Color4F)",
                        (node, in) -> {
                            corners.takeCounted(in);
                            squares(node, corners, in.nextIs("table") ? 1 : length(in), in.fractionArgb());
                        })
                .method("drawDot(center: Point, radius: number, color: Color4F)", DrawNodeModule::drawDot)
                .method("drawSegment(from: Point, to: Point, radius: number, color: Color4F)", (node, in) -> {
                    corners.take(2, in);
                    float radius = length(in);
                    int argb = in.fractionArgb();
                    node.editShapes()
                            .addCapsule(corners.x(0), corners.y(0), corners.x(1), corners.y(1), radius)
                            .fillConvex(argb);
                })
                .method("drawTriangle(a: Point, b: Point, c: Point, color: Color4F)", (node, in) -> {
                    corners.take(3, in);
                    fill(node, corners, in.fractionArgb());
                })
                .method("drawSolidRect(corner: Point, opposite: Point, color: Color4F)", (node, in) -> {
                    corners.takeRect(in);
                    fill(node, corners, in.fractionArgb());
                })
                .method(
                        "drawSolidCircle(" + CIRCLE + ", color: Color4F) or (" + CIRCLE + ", " + SCALES
                                + ", color: Color4F)",
                        (node, in) -> drawCircle(node, corners, true, in))
                .method("drawSolidCircle(center: Point, radius: number, color: Color4F)", DrawNodeModule::drawDot)
                .method("drawSolidPoly(points: Point[], count: integer, color: Color4F)", (node, in) -> {
                    corners.takeCounted(in);
                    fill(node, corners, in.fractionArgb());
                })
                .method(
                        "drawPolygon(points: Point[], count: integer, fill: Color4F, borderWidth: number, borderColor: Color4F)",
                        (node, in) -> drawPolygon(node, corners, in));
    }

    private static void line(DrawNode node, Corners corners, boolean closed, int argb) {
        corners.into(node.editShapes()).hairline(closed, argb);
    }

    private static void curve(DrawNode node, List<Vec2> points, Arguments in) {
        node.drawHairline(points, false, in.fractionColor());
    }

    private static List<Vec2> spline(List<Vec2> points, float tension, int segments) {
        return points.isEmpty() ? points : Outlines.spline(points, tension, segments);
    }

    private static void drawCircle(DrawNode node, Corners corners, boolean solid, Arguments in) {
        float x = in.pointX();
        float y = in.pointY();
        float radius = in.real();
        double radians = in.number();
        int segments = segments(in);
        boolean toCenter = !solid && in.truth();
        boolean scaled = !in.nextIs("table");
        corners.setEllipse(
                x, y, scaled ? radius * in.real() : radius, scaled ? radius * in.real() : radius, radians, segments);
        int argb = in.fractionArgb();
        if (solid) {
            fill(node, corners, argb);
        } else {
            line(node, corners, true, argb);
        }
        if (toCenter) {
            node.editShapes()
                    .addPoint(corners.x(0), corners.y(0))
                    .addPoint(x, y)
                    .hairline(false, argb);
        }
    }

    private static void drawDot(DrawNode node, Arguments in) {
        float x = in.pointX();
        float y = in.pointY();
        float radius = length(in);
        int argb = in.fractionArgb();
        node.editShapes().addArc(x, y, radius, 0, 2 * Math.PI).fillConvex(argb);
    }

    private static void drawPolygon(DrawNode node, Corners corners, Arguments in) {
        corners.takeCounted(in);
        int fill = in.fractionArgb();
        float border = in.real();
        int borderArgb = in.fractionArgb();
        fill(node, corners, fill);
        if (border > 0 && borderArgb >>> 24 > 0) {
            corners.into(node.editShapes()).stroke(2 * border, true, borderArgb);
        }
    }

    /** A polygon that crosses itself has no one inside, and is a fan from its first point as all are in cocos2d-x. */
    private static void fill(DrawNode node, Corners corners, int argb) {
        if (argb >>> 24 == 0) {
            return;
        }
        Shapes shapes = corners.into(node.editShapes());
        try {
            shapes.fill(argb);
        } catch (IllegalArgumentException crossing) {
            for (int i = 2; i < corners.size(); i++) {
                shapes.addPoint(corners.x(0), corners.y(0))
                        .addPoint(corners.x(i - 1), corners.y(i - 1))
                        .addPoint(corners.x(i), corners.y(i))
                        .fillConvex(argb);
            }
        }
    }

    private static void squares(DrawNode node, Corners middles, float size, int argb) {
        for (int i = 0; i < middles.size(); i++) {
            float left = middles.x(i) - size / 2;
            float bottom = middles.y(i) - size / 2;
            node.editShapes()
                    .addPoint(left, bottom)
                    .addPoint(left + size, bottom)
                    .addPoint(left + size, bottom + size)
                    .addPoint(left, bottom + size)
                    .fillConvex(argb);
        }
    }

    private static float length(Arguments in) {
        float length = in.real();
        if (length < 0) {
            in.forgive("a length of " + length + " is negative");
        }
        return Math.abs(length);
    }

    private static int segments(Arguments in) {
        int segments = in.integer();
        if (segments < 1) {
            throw in.mistake("a curve of " + segments + " segments cannot be drawn");
        }
        return segments;
    }
}
