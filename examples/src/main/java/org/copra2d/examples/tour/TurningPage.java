package org.copra2d.examples.tour;

import static org.copra2d.action.Actions.flipX;
import static org.copra2d.action.Actions.flipY;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.action.Actions.rotateTo;
import static org.copra2d.action.Actions.scaleBy;
import static org.copra2d.action.Actions.scaleTo;
import static org.copra2d.action.Actions.skewBy;
import static org.copra2d.action.Actions.skewTo;

import org.copra2d.render.Texture;

/** The actions that turn, scale, skew and mirror a node. */
final class TurningPage extends ActionPage {
    TurningPage(Texture texture) {
        super(
                "Actions that turn and stretch",
                "Angles are degrees, clockwise about the anchor point. rotateTo takes the shorter way round, and rotateBy goes all the way.",
                2,
                texture);
        show(rotateTo(1.5, 270), 0, 0);
        show(scaleTo(1.5, 2.5f), 0, 0);
        show(skewTo(1.5, 45, 0), 0, 0);
        show(flipX(true), 0, 0);
        show(rotateBy(1.5, 270), 0, 0);
        show(scaleBy(1.5, 3, 1.5f), 0, 0);
        show(skewBy(1.5, 0, 35), 0, 0);
        show(flipY(true), 0, 0);
    }
}
