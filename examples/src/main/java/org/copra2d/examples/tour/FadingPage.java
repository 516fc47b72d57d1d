package org.copra2d.examples.tour;

import static org.copra2d.action.Actions.blink;
import static org.copra2d.action.Actions.fadeIn;
import static org.copra2d.action.Actions.fadeOut;
import static org.copra2d.action.Actions.fadeTo;
import static org.copra2d.action.Actions.hide;
import static org.copra2d.action.Actions.removeSelf;
import static org.copra2d.action.Actions.tintBy;
import static org.copra2d.action.Actions.tintTo;
import static org.copra2d.action.Actions.toggleVisibility;
import static org.copra2d.examples.tour.Theme.AMBER;
import static org.copra2d.examples.tour.Theme.CORAL;
import static org.copra2d.examples.tour.Theme.put;

import org.copra2d.action.Actions;
import org.copra2d.math.Color;
import org.copra2d.render.Texture;

/** The actions that change how a node looks, or whether it is seen at all. */
final class FadingPage extends ActionPage {
    FadingPage(Texture texture) {
        super(
                "Actions that fade, tint and hide",
                "Opacity and each part of a tint go from 0 to 255. Children take on their parent's only if it cascades them.",
                3,
                texture);
        show("fadeIn(1.5)", 0, 0, fish -> fish.setOpacity(0), fish -> fish.runAction(fadeIn(1.5)));
        show(fadeOut(1.5), 0, 0);
        show(fadeTo(1.5, 100), 0, 0);
        show(blink(1.5, 4), 0, 0);
        show(tintTo(1.5, AMBER), 0, 0);
        show(tintBy(1.5, 165, -85, -73), 0, 0);
        show("setCascadeOpacityEnabled(true)\nfadeTo(1.5, 60)", 0, 0, this::addYoung, fish -> {
            fish.setCascadeOpacityEnabled(true);
            fish.runAction(fadeTo(1.5, 60));
        });
        show("setCascadeColorEnabled(true)\ntintTo(1.5, CORAL)", 0, 0, this::addYoung, fish -> {
            fish.setCascadeColorEnabled(true);
            fish.runAction(tintTo(1.5, CORAL));
        });
        show("show()", 0, 0, fish -> fish.setVisible(false), fish -> fish.runAction(Actions.show()));
        show(hide(), 0, 0);
        show(
                "toggleVisibility(), every 0.5 s",
                0,
                0,
                fish -> fish.timers().every(0.5, dt -> fish.runAction(toggleVisibility())));
        show(removeSelf(), 0, 0);
    }

    private void addYoung(Fish parent) {
        put(parent, fish(Color.WHITE), -30, 16).setScale(0.6f);
        put(parent, fish(Color.WHITE), 86, 16).setScale(0.6f);
    }
}
