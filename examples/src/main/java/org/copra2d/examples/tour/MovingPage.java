package org.copra2d.examples.tour;

import static org.copra2d.action.Actions.bezierBy;
import static org.copra2d.action.Actions.bezierTo;
import static org.copra2d.action.Actions.jumpBy;
import static org.copra2d.action.Actions.jumpTo;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.moveTo;
import static org.copra2d.action.Actions.place;

import org.copra2d.render.Texture;

/** The actions that change a node's position. */
final class MovingPage extends ActionPage {
    MovingPage(Texture texture) {
        super(
                "Actions that move",
                "Give one to runAction; the first number is its seconds. A \"to\" action ends at a place, and a \"by\" action adds an offset.",
                2,
                texture);
        show(moveTo(1.5, 90, 60), -90, -60);
        show(jumpTo(1.5, 90, 0, 70, 2), -90, -60);
        show(bezierTo(1.5, -90, 90, 90, -90, 90, 60), -90, -60);
        show(place(90, 60), -90, -60);
        show(moveBy(1.5, 180, 0), -90, 0);
        show(jumpBy(1.5, 180, 0, 100, 3), -90, -60);
        show(bezierBy(1.5, 0, 160, 180, 160, 180, 0), -90, -60);
        show("moveBy(1.5, 180, 0) and, later,\nmoveBy(0.5, 0, 100): moves add up", -90, -50, fish -> {
            fish.runAction(moveBy(1.5, 180, 0));
            fish.timers().after(0.5, dt -> fish.runAction(moveBy(0.5, 0, 100)));
        });
    }
}
