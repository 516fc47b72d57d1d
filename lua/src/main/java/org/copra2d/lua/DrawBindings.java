package org.copra2d.lua;

import java.util.List;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.sprite.DrawNode;

/** {@code cc.DrawNode}. */
final class DrawBindings {
    private static final float LINE_WIDTH = 2;

    private DrawBindings() {}

    static void declare(Session session) {
        session.api
                .type("cc.DrawNode", DrawNode.class)
                .maker("create", in -> new DrawNode())
                .method("clear", (node, in) -> node.clear())
                .method("drawDot", (node, in) -> node.drawSolidCircle(in.point(), in.real(), in.fractionColor()))
                .method("drawLine", (node, in) -> node.drawLine(in.point(), in.point(), LINE_WIDTH, in.fractionColor()))
                .method(
                        "drawSegment",
                        (node, in) -> node.drawLine(in.point(), in.point(), 2 * in.real(), in.fractionColor()))
                .method("drawRect", (node, in) -> node.drawRect(corners(in), LINE_WIDTH, in.fractionColor()))
                .method("drawSolidRect", (node, in) -> node.drawSolidRect(corners(in), in.fractionColor()))
                .method("drawCircle", (node, in) -> node.drawCircle(in.point(), in.real(), LINE_WIDTH, lastColor(in)))
                .method("drawSolidCircle", (node, in) -> node.drawSolidCircle(in.point(), in.real(), lastColor(in)))
                .method(
                        "drawTriangle",
                        (node, in) ->
                                node.drawSolidPolygon(List.of(in.point(), in.point(), in.point()), in.fractionColor()))
                .method("drawSolidPoly", (node, in) -> node.drawSolidPolygon(counted(in), in.fractionColor()))
                .method("drawPoly", (node, in) -> {
                    List<Vec2> points = counted(in);
                    if (in.truth()) {
                        node.drawPolygon(points, LINE_WIDTH, in.fractionColor());
                    } else {
                        node.drawPolyline(points, LINE_WIDTH, in.fractionColor());
                    }
                })
                .method("drawPolygon", (node, in) -> {
                    List<Vec2> points = counted(in);
                    Color fill = in.fractionColor();
                    float border = in.real();
                    Color borderColor = in.fractionColor();
                    node.drawSolidPolygon(points, fill);
                    if (border > 0) {
                        node.drawPolygon(points, 2 * border, borderColor);
                    }
                });
    }

    private static Rect corners(Arguments in) {
        Vec2 from = in.point();
        Vec2 to = in.point();
        return new Rect(
                Math.min(from.x(), to.x()),
                Math.min(from.y(), to.y()),
                Math.abs(to.x() - from.x()),
                Math.abs(to.y() - from.y()));
    }

    /** Steps over the angle, the segments and the scales: a circle is always round. */
    private static Color lastColor(Arguments in) {
        in.skip(Math.max(0, in.left() - 1));
        return in.fractionColor();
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
