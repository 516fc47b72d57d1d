package org.copra2d.examples.tour;

import static org.copra2d.examples.tour.Theme.LINE;
import static org.copra2d.examples.tour.Theme.MUTED;
import static org.copra2d.examples.tour.Theme.TEAL;
import static org.copra2d.examples.tour.Theme.dot;
import static org.copra2d.examples.tour.Theme.put;

import java.util.function.Consumer;
import org.copra2d.action.Action;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.render.Texture;
import org.copra2d.scene.Node;
import org.copra2d.sprite.DrawNode;

/** A page whose cards each run an action on a new fish, again and again. */
class ActionPage extends Page {
    private static final double LOOP_SECONDS = Navigator.PAGE_SECONDS / 3;
    private static final double LEAD_IN = 0.5;

    private final Texture texture;

    ActionPage(String title, String caption, int rows, Texture texture) {
        super(title, caption, 4, rows);
        this.texture = texture;
    }

    /** Shows an action under its own description, on a fish that starts at (x, y). */
    final void show(Action action, float x, float y) {
        show(action.toString(), x, y, fish -> fish.runAction(action));
    }

    final void show(String call, float x, float y, Consumer<Fish> start) {
        show(call, x, y, fish -> {}, start);
    }

    /** Each new fish is prepared at once, and started a moment later. A ring marks where it began. */
    final void show(String call, float x, float y, Consumer<Fish> prepare, Consumer<Fish> start) {
        Card card = card(call);
        card.loop(LOOP_SECONDS, () -> {
            card.add(new DrawNode(), x, y).drawCircle(Vec2.ZERO, 35, 1.5f, LINE);
            Node trail = card.add(new Node(), 0, 0);
            Fish fish = card.add(fish(TEAL), x, y);
            prepare.accept(fish);
            fish.timers().after(LEAD_IN, dt -> start.accept(fish));
            fish.timers().every(0.03, dt -> {
                if (fish.getNumberOfRunningActions() > 0 && !fish.getPosition().equals(new Vec2(x, y))) {
                    put(trail, dot(1.5f, MUTED), fish.getPositionX(), fish.getPositionY());
                }
            });
        });
    }

    final Fish fish(Color color) {
        return new Fish(texture, color);
    }
}
