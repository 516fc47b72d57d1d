package org.copra2d.examples.tour;

import static org.copra2d.examples.tour.Theme.AMBER;
import static org.copra2d.examples.tour.Theme.BACKGROUND;
import static org.copra2d.examples.tour.Theme.BODY;
import static org.copra2d.examples.tour.Theme.LINE;
import static org.copra2d.examples.tour.Theme.MUTED;
import static org.copra2d.examples.tour.Theme.TEAL;
import static org.copra2d.examples.tour.Theme.box;
import static org.copra2d.examples.tour.Theme.chip;
import static org.copra2d.examples.tour.Theme.dot;
import static org.copra2d.examples.tour.Theme.label;
import static org.copra2d.examples.tour.Theme.put;
import static org.copra2d.examples.tour.Theme.within;

import org.copra2d.input.Key;
import org.copra2d.input.TextEvent;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.sprite.DrawNode;
import org.copra2d.text.Label;

/** Keys that are held, and text that is typed. */
final class KeyboardPage extends Page {
    private static final float SPEED = 240;
    private static final int MAX_LETTERS = 20;

    KeyboardPage() {
        super(
                "Keys and text",
                "Ask which keys are down in order to steer. Listen for text in order to read what is typed, in any keyboard layout.",
                2,
                1);
        Card held = card("getInput().isKeyDown(Key.W)");
        held.note("hold W, A, S and D");
        DrawNode arena = held.add(new DrawNode(), 0, 70);
        arena.drawRect(new Rect(-250, -130, 500, 260), 2, LINE);
        Node player = put(arena, dot(16, AMBER), 0, 0);
        steer(player, Key.W, new Vec2(0, 1), held);
        steer(player, Key.A, new Vec2(-1, 0), held);
        steer(player, Key.S, new Vec2(0, -1), held);
        steer(player, Key.D, new Vec2(1, 0), held);

        Card typed = card("on(TextEvent.class, event -> append(event.text()))\nonKeyPressed(key -> ...)");
        typed.note("type something; Backspace clears it");
        typed.add(box(556, 64, BACKGROUND), 0, 70);
        Label field = typed.add(label("", 26, TEAL), 0, 70);
        Label lastKey = typed.add(label("no key has been pressed", BODY, MUTED), 0, -110);
        field.listeners().on(TextEvent.class, event -> {
            int[] letters = (field.getString() + event.text()).codePoints().toArray();
            int kept = Math.min(letters.length, MAX_LETTERS);
            field.setString(new String(letters, letters.length - kept, kept));
        });
        field.listeners().onKeyPressed(key -> {
            lastKey.setString("the last key pressed was Key." + key);
            if (key == Key.BACKSPACE) {
                field.setString("");
            }
        });
    }

    private void steer(Node player, Key key, Vec2 direction, Card card) {
        Node cap = card.add(chip(key.name(), 50, 50, MUTED), 56 * direction.x(), key == Key.W ? -104 : -160);
        cap.schedule(dt -> {
            boolean down = getDirector().getInput().isKeyDown(key);
            cap.setColor(down ? AMBER : MUTED);
            if (down) {
                player.setPosition(within(player.getPosition().plus(direction.times(SPEED * dt)), 232, 112));
            }
        });
    }

    @Override
    void demonstrate(Robot robot) {
        robot.hold(Key.D, 0.7)
                .hold(Key.W, 0.4)
                .type("Hello, Copra!")
                .hold(Key.A, 1.4)
                .hold(Key.S, 0.7)
                .hold(Key.D, 1.2);
    }
}
