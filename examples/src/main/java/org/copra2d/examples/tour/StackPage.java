package org.copra2d.examples.tour;

import static org.copra2d.examples.tour.Theme.AMBER;
import static org.copra2d.examples.tour.Theme.BACKDROPS;
import static org.copra2d.examples.tour.Theme.LINE;
import static org.copra2d.examples.tour.Theme.TEAL;
import static org.copra2d.examples.tour.Theme.chip;
import static org.copra2d.transition.Transitions.moveIn;
import static org.copra2d.transition.Transitions.slide;
import static org.copra2d.transition.Transitions.zoomIn;
import static org.copra2d.transition.Transitions.zoomOut;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.copra2d.scene.Transition;
import org.copra2d.sprite.LayerColor;
import org.copra2d.text.Label;
import org.copra2d.transition.Direction;

/** Transitions to a scene that is pushed on top of this one, and back again. */
final class StackPage extends Page {
    private static final int MAX_DEPTH = 3;

    private final int depth;
    private final List<Card> buttons = new ArrayList<>();

    StackPage(int depth) {
        super(
                "Transitions: pushing and popping",
                "A pushed scene covers the one below, whose clock stands still until it is on top again. Click a card.",
                2,
                2);
        this.depth = depth;
        addChild(new LayerColor(BACKDROPS.get(depth - 1)));
        push("moveIn(1, UP)", moveIn(1, Direction.UP));
        push("zoomIn(1)", zoomIn(1));
        pop("slide(1, DOWN)", slide(1, Direction.DOWN));
        pop("zoomOut(1)", zoomOut(1));
    }

    private void push(String call, Transition transition) {
        offer(
                "pushScene(next, " + call + ")",
                "Push",
                depth < MAX_DEPTH,
                () -> getDirector().pushScene(new StackPage(depth + 1), transition));
    }

    private void pop(String call, Transition transition) {
        // Popping the last scene would end the Director.
        offer("popScene(" + call + ")", "Pop", depth > 1, () -> getDirector().popScene(transition));
    }

    private void offer(String call, String verb, boolean enabled, Runnable request) {
        Card card = card(call);
        for (int level = 1; level <= depth; level++) {
            card.add(chip("Scene " + level, 160, 36, level == depth ? AMBER : LINE), -110, 42 * level - 72);
        }
        card.add(chip(verb, 160, 44, enabled ? TEAL : LINE), 110, 12);
        if (enabled) {
            card.listeners().onTap(request);
        }
        Label clock = card.note("");
        card.schedule(dt ->
                clock.setString(String.format(Locale.ROOT, "scene %d has run for %.1f s", depth, timers().getTime())));
        card.panel.setOpacity(170);
        buttons.add(card);
    }

    @Override
    void demonstrate(Robot robot) {
        for (int button : List.of(0, 1, 3, 2)) {
            robot.point(buttons.get(button), 165, 6).click().rest(1.4);
        }
    }
}
