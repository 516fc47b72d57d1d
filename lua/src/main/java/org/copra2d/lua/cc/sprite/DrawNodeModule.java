package org.copra2d.lua.cc.sprite;

import java.util.List;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.sprite.DrawNode;
import org.copra2d.sprite.Outlines;

/** {@code cc.DrawNode}, whose lines are the engine's hairlines. */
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
        bindLines(type);
        bindCurves(type);
        bindSolids(type);
    }

    private static void bindLines(LuaClass<DrawNode> type) {
        type.method(
                        "drawLine(from: Point, to: Point, color: Color4F)",
                        (node, in) -> line(node, List.of(in.point(), in.point()), in))
                .method(
                        "drawRect(corner: Point, opposite: Point, color: Color4F)",
                        (node, in) -> node.drawHairline(corners(in), true, in.fractionColor()))
                .method(
                        "drawRect(a: Point, b: Point, c: Point, d: Point, color: Color4F)",
                        (node, in) -> node.drawHairline(
                                List.of(in.point(), in.point(), in.point(), in.point()), true, in.fractionColor()))
                .method(
                        "drawPoly(points: Point[], count: integer, closed: boolean, color: Color4F)",
                        (node, in) -> node.drawHairline(counted(in), in.truth(), in.fractionColor()));
    }

    private static void bindCurves(LuaClass<DrawNode> type) {
        type.method(
                        "drawCircle(" + CIRCLE + ", lineToCenter: boolean, color: Color4F) or (" + CIRCLE
                                + ", lineToCenter: boolean, " + SCALES + ", color: Color4F)",
                        DrawNodeModule::drawCircle)
                .method("drawCircle(center: Point, radius: number, color: Color4F)", (node, in) -> {
                    Vec2 center = in.point();
                    float radius = in.real();
                    node.drawHairline(Outlines.ellipse(center, radius, radius, 0, SMOOTH), true, in.fractionColor());
                })
                .method(
                        "drawQuadBezier(from: Point, control: Point, to: Point, segments: integer, color: Color4F)",
                        (node, in) -> line(node, Outlines.bezier(in.point(), in.point(), in.point(), segments(in)), in))
                .alias("drawQuadraticBezier", "drawQuadBezier")
                .method(
                        "drawCubicBezier(from: Point, control1: Point, control2: Point, to: Point, segments: integer, color: Color4F)",
                        (node, in) -> line(
                                node,
                                Outlines.bezier(in.point(), in.point(), in.point(), in.point(), segments(in)),
                                in))
                .method(
                        "drawCardinalSpline(points: Point[], tension: number, segments: integer, color: Color4F)",
                        (node, in) -> line(node, spline(in.points(), in.real(), segments(in)), in))
                .method(
                        "drawCatmullRom(points: Point[], segments: integer, color: Color4F)",
                        (node, in) -> line(node, spline(in.points(), CATMULL_ROM_TENSION, segments(in)), in));
    }

    private static void bindSolids(LuaClass<DrawNode> type) {
        type.method(
                        "drawPoint(point: Point, size: number, color: Color4F)",
                        (node, in) -> squares(node, List.of(in.point()), length(in), in.fractionColor()))
                .method(
                        "drawPoints(points: Point[], count: integer, color: Color4F)"
                                + " or (points: Point[], count: integer, size: number, color: Color4F)",
                        (node, in) ->
                                squares(node, counted(in), in.nextIs("table") ? 1 : length(in), in.fractionColor()))
                .method(
                        "drawDot(center: Point, radius: number, color: Color4F)",
                        (node, in) -> node.drawSolidCircle(in.point(), length(in), in.fractionColor()))
                .method(
                        "drawSegment(from: Point, to: Point, radius: number, color: Color4F)",
                        (node, in) -> node.drawSegment(in.point(), in.point(), length(in), in.fractionColor()))
                .method(
                        "drawTriangle(a: Point, b: Point, c: Point, color: Color4F)",
                        (node, in) -> fill(node, List.of(in.point(), in.point(), in.point()), in.fractionColor()))
                .method(
                        "drawSolidRect(corner: Point, opposite: Point, color: Color4F)",
                        (node, in) -> fill(node, corners(in), in.fractionColor()))
                .method(
                        "drawSolidCircle(" + CIRCLE + ", color: Color4F) or (" + CIRCLE + ", " + SCALES
                                + ", color: Color4F)",
                        (node, in) -> fill(
                                node,
                                ellipse(in.point(), in.real(), in.number(), segments(in), in),
                                in.fractionColor()))
                .method(
                        "drawSolidCircle(center: Point, radius: number, color: Color4F)",
                        (node, in) -> node.drawSolidCircle(in.point(), length(in), in.fractionColor()))
                .method(
                        "drawSolidPoly(points: Point[], count: integer, color: Color4F)",
                        (node, in) -> fill(node, counted(in), in.fractionColor()))
                .method(
                        "drawPolygon(points: Point[], count: integer, fill: Color4F, borderWidth: number, borderColor: Color4F)",
                        DrawNodeModule::drawPolygon);
    }

    private static void line(DrawNode node, List<Vec2> points, Arguments in) {
        node.drawHairline(points, false, in.fractionColor());
    }

    private static void drawCircle(DrawNode node, Arguments in) {
        Vec2 center = in.point();
        float radius = in.real();
        double radians = in.number();
        int segments = segments(in);
        boolean toCenter = in.truth();
        List<Vec2> corners = ellipse(center, radius, radians, segments, in);
        Color color = in.fractionColor();
        node.drawHairline(corners, true, color);
        if (toCenter) {
            node.drawHairline(List.of(corners.get(0), center), false, color);
        }
    }

    /** Takes the scales, if they come before the colour. */
    private static List<Vec2> ellipse(Vec2 center, float radius, double radians, int segments, Arguments in) {
        boolean scaled = !in.nextIs("table");
        return Outlines.ellipse(
                center, scaled ? radius * in.real() : radius, scaled ? radius * in.real() : radius, radians, segments);
    }

    private static List<Vec2> spline(List<Vec2> points, float tension, int segments) {
        return points.isEmpty() ? points : Outlines.spline(points, tension, segments);
    }

    private static void drawPolygon(DrawNode node, Arguments in) {
        List<Vec2> points = counted(in);
        Color fill = in.fractionColor();
        float border = in.real();
        Color borderColor = in.fractionColor();
        fill(node, points, fill);
        if (border > 0 && borderColor.alpha() > 0) {
            node.drawPolygon(points, 2 * border, borderColor);
        }
    }

    /** A polygon that crosses itself has no one inside, and is a fan from its first point as all are in cocos2d-x. */
    private static void fill(DrawNode node, List<Vec2> points, Color color) {
        if (color.alpha() == 0) {
            return;
        }
        try {
            node.drawSolidPolygon(points, color);
        } catch (IllegalArgumentException refused) {
            if (points.size() > DrawNode.MAX_POINTS || !points.stream().allMatch(at -> Float.isFinite(at.length()))) {
                throw refused;
            }
            for (int i = 2; i < points.size(); i++) {
                node.drawSolidPolygon(List.of(points.get(0), points.get(i - 1), points.get(i)), color);
            }
        }
    }

    private static void squares(DrawNode node, List<Vec2> points, float size, Color color) {
        points.forEach(at -> node.drawSolidRect(new Rect(at.x() - size / 2, at.y() - size / 2, size, size), color));
    }

    private static List<Vec2> corners(Arguments in) {
        Vec2 from = in.point();
        Vec2 to = in.point();
        return List.of(from, new Vec2(to.x(), from.y()), to, new Vec2(from.x(), to.y()));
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

    private static List<Vec2> counted(Arguments in) {
        List<Vec2> points = in.points();
        int count = in.integer();
        if (count < 0 || count > points.size()) {
            throw in.bad("a count from 0 to " + points.size() + " expected, got " + count);
        }
        return points.subList(0, count);
    }
}
