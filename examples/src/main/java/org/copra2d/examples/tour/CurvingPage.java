package org.copra2d.examples.tour;

import static org.copra2d.action.Actions.cardinalSplineBy;
import static org.copra2d.action.Actions.cardinalSplineTo;
import static org.copra2d.action.Actions.catmullRomBy;
import static org.copra2d.action.Actions.catmullRomTo;
import static org.copra2d.action.Actions.follow;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.resizeBy;
import static org.copra2d.action.Actions.resizeTo;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.examples.tour.Theme.AMBER;
import static org.copra2d.examples.tour.Theme.TEAL;
import static org.copra2d.examples.tour.Theme.dot;
import static org.copra2d.examples.tour.Theme.put;

import java.util.List;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Texture;
import org.copra2d.scene.Node;

/** Splines, following, and two more ways to change a shape. */
final class CurvingPage extends ActionPage {
    private static final List<Vec2> PLACES =
            List.of(new Vec2(-80, -50), new Vec2(-40, 40), new Vec2(40, -40), new Vec2(80, 40));
    private static final List<Vec2> OFFSETS = List.of(Vec2.ZERO, new Vec2(160, 0), new Vec2(160, 90), new Vec2(0, 90));

    CurvingPage(Texture texture) {
        super(
                "Actions that curve and follow",
                "A spline passes through all its points, and more tension makes its bends tighter. follow scrolls a layer to keep a node in view.",
                2,
                texture);
        show("cardinalSplineTo(1.5, places, 1)", -80, -50, fish -> fish.runAction(cardinalSplineTo(1.5, PLACES, 1)));
        show("catmullRomTo(1.5, places)", -80, -50, fish -> fish.runAction(catmullRomTo(1.5, PLACES)));
        show(resizeTo(1.5, 140, 60), 0, 0);
        showFollowing();
        show("cardinalSplineBy(1.5, offsets, 0)", -80, -50, fish -> fish.runAction(cardinalSplineBy(1.5, OFFSETS, 0)));
        show("catmullRomBy(1.5, offsets)", -80, -50, fish -> fish.runAction(catmullRomBy(1.5, OFFSETS)));
        show(resizeBy(1.5, 0, 60), 0, 0);
        show(rotateBy(1.5, 45, 0), 0, 0);
    }

    private void showFollowing() {
        Card card = card("follow(fish, screen)");
        card.loop(2, () -> {
            Node world = card.add(new Node(), 0, 0);
            for (int x = 0; x <= 100; x += 25) {
                put(world, dot(4, AMBER), x, -40);
            }
            Fish fish = put(world, fish(TEAL), 0, 0);
            fish.runAction(moveBy(2, 100, 0));
            world.runAction(follow(fish, new Rect(-100, -100, 200, 200)));
        });
    }
}
