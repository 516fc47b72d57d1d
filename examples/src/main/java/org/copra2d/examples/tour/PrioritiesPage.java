package org.copra2d.examples.tour;

import static org.copra2d.examples.tour.Theme.AMBER;
import static org.copra2d.examples.tour.Theme.BAND;
import static org.copra2d.examples.tour.Theme.BODY;
import static org.copra2d.examples.tour.Theme.LINE;
import static org.copra2d.examples.tour.Theme.MUTED;
import static org.copra2d.examples.tour.Theme.TEAL;
import static org.copra2d.examples.tour.Theme.box;
import static org.copra2d.examples.tour.Theme.dot;
import static org.copra2d.examples.tour.Theme.label;

import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.scene.Node;
import org.copra2d.sprite.DrawNode;
import org.copra2d.sprite.LayerColor;
import org.copra2d.text.Label;

/** The order of updates within a step, and why it matters. */
final class PrioritiesPage extends Page {
    private static final float SPACING = 270;

    /** How many of the chips have had their update in this step. */
    private int updated;

    PrioritiesPage() {
        super(
                "Update priorities",
                "Every step calls the updates in order, lowest priority first. Whatever follows another node should come after it.",
                1,
                3);
        Card card = card("scheduleUpdateWithPriority(n)     // calling it again changes the priority");
        card.note("each node takes the next free place when its update is called, from left to right");
        Chip camera = card.add(new Chip("camera", 10, AMBER), 1.5f * SPACING, 10);
        card.add(new Chip("player", 0, TEAL), -0.5f * SPACING, 10);
        card.add(new Chip("input", -10, MUTED), -1.5f * SPACING, 10);
        card.add(new Chip("physics", 5, MUTED), 0.5f * SPACING, 10);
        timers().every(2, dt -> camera.setPriority(camera.priority == 10 ? -5 : 10));
        // Timers run after all the updates of a step.
        schedule(dt -> updated = 0);

        follow(-5, "the camera goes first, so it sees where the player was a frame ago");
        follow(10, "the camera goes last, so it is never behind");
    }

    private void follow(int priority, String remark) {
        Card card = card("camera.scheduleUpdateWithPriority(" + priority + ")");
        card.note(remark);
        card.add(new LayerColor(LINE, 1060, 2), -530, 9);
        Node player = card.add(dot(12, TEAL), 0, 10);
        player.timers()
                .scheduleUpdate(
                        dt -> player.setPosition(
                                530 * (float) Math.sin(2.2 * player.timers().getTime()), 10),
                        0);
        DrawNode camera = card.add(new DrawNode(), 0, 10);
        camera.drawRect(new Rect(-22, -22, 44, 44), 3, AMBER);
        camera.timers().scheduleUpdate(dt -> camera.setPosition(player.getPosition()), priority);
    }

    private final class Chip extends Node {
        private final Label text = label("", BODY, BAND);
        private int priority;

        Chip(String name, int priority, Color color) {
            setName(name);
            addChild(box(220, 52, color));
            addChild(text);
            setPriority(priority);
        }

        void setPriority(int newPriority) {
            priority = newPriority;
            text.setString(getName() + ", priority " + priority);
            scheduleUpdateWithPriority(priority);
        }

        @Override
        public void update(float dt) {
            setPosition((updated++ - 1.5f) * SPACING, getPositionY());
        }
    }
}
