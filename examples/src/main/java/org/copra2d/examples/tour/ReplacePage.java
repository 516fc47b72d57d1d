package org.copra2d.examples.tour;

import static org.copra2d.examples.tour.Theme.BACKDROPS;
import static org.copra2d.examples.tour.Theme.TEAL;
import static org.copra2d.examples.tour.Theme.TEXT;
import static org.copra2d.examples.tour.Theme.chip;
import static org.copra2d.examples.tour.Theme.label;
import static org.copra2d.transition.Transitions.crossFade;
import static org.copra2d.transition.Transitions.fade;
import static org.copra2d.transition.Transitions.slide;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.scene.Transition;
import org.copra2d.sprite.LayerColor;
import org.copra2d.transition.Direction;

/** Transitions from one scene to another that takes its place. */
final class ReplacePage extends Page {
    private final int number;
    private final List<Card> buttons = new ArrayList<>();

    ReplacePage(int number) {
        super(
                "Transitions: replacing a scene",
                "Click a card to replace this scene with a new one. Both scenes run during the transition, and neither hears input.",
                2,
                2);
        this.number = number;
        addChild(new LayerColor(BACKDROPS.get((number - 1) % BACKDROPS.size())));
        offer("fade(1)", fade(1), "through black");
        offer("fade(1, TEAL)", fade(1, TEAL), "through any colour");
        offer("crossFade(1)", crossFade(1), "straight from one to the other");
        offer("slide(1, LEFT)", slide(1, Direction.LEFT), "the new scene pushes the old one out");
    }

    private void offer(String call, Transition transition, String remark) {
        Card card = card("replaceScene(next, " + call + ")");
        card.note(remark);
        card.add(label("Scene " + number, 44, TEXT), 0, 48);
        card.add(chip("Go to scene " + (number + 1), 180, 44, TEAL), 0, -16);
        card.listeners().onTap(() -> getDirector().replaceScene(new ReplacePage(number + 1), transition));
        card.panel.setOpacity(170);
        buttons.add(card);
    }

    @Override
    void demonstrate(Robot robot) {
        buttons.forEach(card -> robot.point(card, 70, -22).click().rest(1.4));
    }
}
