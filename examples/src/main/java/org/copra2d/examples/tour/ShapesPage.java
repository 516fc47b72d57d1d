package org.copra2d.examples.tour;

import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.examples.tour.Theme.AMBER;
import static org.copra2d.examples.tour.Theme.CORAL;
import static org.copra2d.examples.tour.Theme.TEAL;
import static org.copra2d.examples.tour.Theme.TEXT;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.sprite.DrawNode;

/** Every shape that a {@link DrawNode} can draw. */
final class ShapesPage extends Page {
    ShapesPage() {
        super(
                "Shapes",
                "A DrawNode keeps its lines and shapes until clear(), and draws them with smooth edges. It takes actions like any node.",
                4,
                2);
        Rect rect = new Rect(-60, -40, 120, 80);
        List<Vec2> star = new ArrayList<>();
        List<Vec2> zigzag = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            star.add(Vec2.fromHeading(-36 * i).times(i % 2 == 0 ? 72 : 32));
            zigzag.add(new Vec2(18 * i - 81, i % 2 == 0 ? -20 : 20));
        }
        canvas("drawLine(from, to, 4, color)").drawLine(new Vec2(-70, -40), new Vec2(70, 40), 4, TEXT);
        canvas("drawRect(rect, 4, color)").drawRect(rect, 4, TEAL);
        canvas("drawCircle(center, 60, 4, color)").drawCircle(Vec2.ZERO, 60, 4, CORAL);
        canvas("drawPolygon(points, 4, color)").drawPolygon(star, 4, AMBER);
        canvas("drawPolyline(points, 4, color)").drawPolyline(zigzag, 4, TEXT);
        canvas("drawSolidRect(rect, color)").drawSolidRect(rect, TEAL);
        canvas("drawSolidCircle(center, 60, color)").drawSolidCircle(Vec2.ZERO, 60, CORAL);
        canvas("drawSolidPolygon(points, color)").drawSolidPolygon(star, AMBER);
    }

    private DrawNode canvas(String call) {
        DrawNode node = card(call).add(new DrawNode(), 0, 0);
        node.runAction(repeatForever(rotateBy(16, 360)));
        return node;
    }
}
