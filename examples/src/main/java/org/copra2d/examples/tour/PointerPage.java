package org.copra2d.examples.tour;

import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.examples.tour.Theme.AMBER;
import static org.copra2d.examples.tour.Theme.BAND;
import static org.copra2d.examples.tour.Theme.BODY;
import static org.copra2d.examples.tour.Theme.CARD;
import static org.copra2d.examples.tour.Theme.CORAL;
import static org.copra2d.examples.tour.Theme.LINE;
import static org.copra2d.examples.tour.Theme.TEAL;
import static org.copra2d.examples.tour.Theme.box;
import static org.copra2d.examples.tour.Theme.dot;
import static org.copra2d.examples.tour.Theme.label;
import static org.copra2d.examples.tour.Theme.put;
import static org.copra2d.examples.tour.Theme.within;

import java.util.List;
import java.util.function.BiConsumer;
import org.copra2d.input.Listeners;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.Touch;
import org.copra2d.input.TouchListener;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.sprite.DrawNode;
import org.copra2d.text.Label;

/** Touches and the mouse. */
final class PointerPage extends Page {
    private final Card shared = card("onTouch(listener)");
    private final Card swallowed = card("onTouchAndSwallow(listener)");
    private final Card turned = card("onTap(handler)");
    private final Card dragged = card("onTouchMoved(touch)");
    private final Card hovered = card("onHover(over -> ...)");
    private final Card scrolled = card("on(MouseEvent.Scrolled.class, ...)");

    PointerPage() {
        super(
                "Touches and the mouse",
                "Each node has its listeners(), and the one that is drawn on top hears first. The left button makes touches too.",
                3,
                2);
        shared.note("click the overlap: both hear it");
        overlap(shared, Listeners::onTouch);
        swallowed.note("click the overlap: only the top one hears it");
        overlap(swallowed, Listeners::onTouchAndSwallow);

        turned.note("click the bar: the hit test turns with it");
        Node bar = turned.add(box(150, 36, TEAL), 0, 12);
        bar.runAction(repeatForever(rotateBy(9, 360)));
        bar.listeners().onTap(counter(bar));

        dragged.note("drag the box");
        drag(dragged.add(box(64, 64, TEAL), -80, 0));

        hovered.note("move the mouse over the boxes");
        for (int i = -1; i <= 1; i++) {
            Node tile = hovered.add(box(80, 80, LINE), 100 * i, 12);
            tile.listeners().onHover(over -> tile.setColor(over ? AMBER : LINE));
        }

        scrolled.note("turn the wheel");
        DrawNode wheel = scrolled.add(dot(56, TEAL), 0, 12);
        wheel.drawSolidCircle(new Vec2(0, 38), 8, CARD);
        wheel.listeners()
                .on(MouseEvent.Scrolled.class, event -> wheel.setRotation(wheel.getRotation() + 15 * event.dy()));
    }

    private static void overlap(Card card, BiConsumer<Listeners, TouchListener> listen) {
        for (Node tile : List.of(card.add(box(150, 90, TEAL), -50, 34), card.add(box(150, 90, CORAL), 50, -14))) {
            Runnable count = counter(tile);
            listen.accept(tile.listeners(), touch -> {
                boolean hit = tile.containsWorldPoint(touch.location());
                if (hit) {
                    count.run();
                }
                return hit;
            });
        }
    }

    private static void drag(Node tile) {
        tile.listeners().onTouchAndSwallow(new TouchListener() {
            @Override
            public boolean onTouchBegan(Touch touch) {
                return tile.containsWorldPoint(touch.location());
            }

            @Override
            public void onTouchMoved(Touch touch) {
                tile.setPosition(within(tile.getPosition().plus(touch.delta()), 145, 48));
            }
        });
    }

    /** Writes 0 on a node, and returns what adds 1 to it. */
    private static Runnable counter(Node node) {
        Label count = put(node, label("0", BODY, BAND), node.getWidth() / 2, node.getHeight() / 2);
        return () -> count.setString(Integer.toString(Integer.parseInt(count.getString()) + 1));
    }

    @Override
    void demonstrate(Robot robot) {
        robot.point(shared, -5, 15).click().rest(0.3).click().rest(0.3);
        robot.point(swallowed, -5, 15).click().rest(0.3).click().rest(0.3);
        robot.point(turned, 8, 4).click().rest(0.3);
        robot.point(dragged, -80, 0).press().point(dragged, 80, 30).release();
        robot.point(hovered, -100, 12).point(hovered, 100, 12).rest(0.4);
        robot.point(scrolled, -20, 0).scroll(9);
    }
}
